export { THIRD_PARTY_THRESHOLD_CENTS } from './domain/summary';
