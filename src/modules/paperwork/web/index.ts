export { MoneyTrack } from './MoneyTrack';
