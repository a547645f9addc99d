export { INBOX_PATH } from './domain/notification';
