export { QUARTER_PATH } from './module';
