export { useProfile } from './use-profile';
