export { makeFiling, mailBureau } from './make-filing';
