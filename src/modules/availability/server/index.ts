export { absenceSaved, loadAbsencesOn, type Absence } from './absences';
