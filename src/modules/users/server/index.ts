export type { User } from '../resource';
export { isAbleTo } from './able-accounts';
export { issueLink, loadLinkState, redeemLink, redeemSetupLink } from './account-links';
export { mailUser } from './account-mail';
export { anonymiseUser, eraseIdentity } from './anonymise';
export { retentionEnded, userAnonymised, type Leaver } from './events';
export { loadHireable, taxIdOf } from './hiring';
export {
  keptLabel,
  loadKeptLabels,
  presentDocument,
  restoreKeptNames,
  withKeptIdentity,
} from './kept-identity';
export { changeOwnAccount, confirmEmail, registerUser } from './own-account';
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
export { changedGuardedFields } from './prepare-user';
