export { insertTour } from './insert-tour';
