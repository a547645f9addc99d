export { registrations } from './resources/registrations';
export { socialSecurity } from './settings';
