export { addComment } from './comments';
