export { findActor, loadActor } from './actors';
export { ownDataRequested } from './events';
export { createAccount, setupLink } from './sign-up';
export { ownRowsAs } from './own-rows';
