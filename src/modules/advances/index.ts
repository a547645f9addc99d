export { advances, type Advance } from './resource';
