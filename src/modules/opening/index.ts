export {
  isBroughtIn,
  isInOpening,
  mayMoveIn,
  MOVING_IN_PATH,
  OPENING_FIELDS,
  type Opening,
  type OpeningStep,
} from './domain/opening';
