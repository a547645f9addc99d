export { isAbleTo } from './able-accounts';
export { issueLink, loadLinkState, redeemLink, redeemSetupLink } from './account-links';
export { mailUser, type User } from './account-mail';
export { userAnonymised } from './events';
export { loadHireable, taxIdOf } from './hiring';
export {
  anyPassword,
  checkCurrentPassword,
  CURRENT_PASSWORD,
  forgetPassword,
  hashNewPassword,
  isPasswordOf,
  newPassword,
  storePassword,
} from './passwords';
export { changedGuardedFields, normaliseUsername } from './prepare-user';
