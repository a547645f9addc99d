export { UserInputs } from './UserInputs';
export { UserTabs } from './UserTabs';
export { CurrentPasswordInput, PasswordDialog } from './PasswordDialog';
