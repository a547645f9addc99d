export { UserInputs } from './UserInputs';
export { UserTabs } from './UserTabs';
