export { listKeys } from './keys';
export { KEY_PREFIX, redeemKey } from './redeem-key';
