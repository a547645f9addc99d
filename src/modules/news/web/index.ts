export { LatestNews } from './NewsCards';
