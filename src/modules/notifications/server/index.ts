export { notify, loadOfficeIds, loadPeopleToNotify } from './notify';
