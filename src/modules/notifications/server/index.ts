export { notify, loadOfficeIds, loadPeopleToNotify, personNotified } from './notify';
