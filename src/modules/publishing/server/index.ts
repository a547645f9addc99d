export { isOpenOn, refuseAfter, stillOpen } from './deadlines';
export { Entries } from './entries';
export { statusActions } from './status-actions';
