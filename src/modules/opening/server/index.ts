export {
  finishOpening,
  loadOpening,
  loadOpeningDay,
  openingDayChanged,
  openingStepsAsked,
  saveOpening,
} from './opening';
