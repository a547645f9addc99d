export { loadPictureIds } from './pictures';
