export { CALENDAR_PATH } from './paths';
export { useDayWords } from './use-day-words';
