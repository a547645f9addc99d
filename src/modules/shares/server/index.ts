export { sendSharedPage } from './send-shared-page';
export { shareable } from './shareable';
export { openShare, endShares, createShare } from './shares';
