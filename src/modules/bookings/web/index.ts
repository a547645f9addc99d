export { CALENDAR_PATH } from './paths';
export { SubstituteDialog } from './SubstituteDialog';
export { useDayWords } from './use-day-words';
