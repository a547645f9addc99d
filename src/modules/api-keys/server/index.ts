export { KEY_PREFIX, redeemKey } from './redeem-key';
