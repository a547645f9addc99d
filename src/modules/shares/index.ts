export { MAX_SHARE_DAYS, DEFAULT_SHARE_DAYS } from './domain/share';
