export { advanceChanged, insertAdvance, voidAdvance } from './advances';
