export { markTripsSettled, releaseTrips } from './settle-trips';
