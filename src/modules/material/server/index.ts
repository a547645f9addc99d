export { picturesAmong } from './pictures';
