export { isRequiredOf, type Requirement } from '../domain/second-factor';
export { resetSecondFactor } from './change-factors';
export { checkSecondFactor, PROOF } from './check-second-factor';
export { offerPasskeyLogin } from './passkeys';
export { hasSecondFactor } from './status';
