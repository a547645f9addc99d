export { asPriced, numberOrZero } from './typed-values';
