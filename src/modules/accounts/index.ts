export { type Profile } from './domain/profile';
