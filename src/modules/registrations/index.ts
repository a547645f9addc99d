export { DESK_PATH } from './domain/due-movements';
export { registrations } from './resources/registrations';
export { socialSecurity } from './settings';
