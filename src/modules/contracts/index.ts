export { coversDay, STANDING_TYPES } from './domain/coverage';
export { contracts } from './resource';
