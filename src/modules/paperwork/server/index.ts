export { moneyStandings } from './money';
