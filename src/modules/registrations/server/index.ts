export { mailBureau } from './bureau';
export { makeFiling } from './make-filing';
