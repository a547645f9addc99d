export { PayList } from './PayList';
export { PayslipPanels } from './PayslipPanels';
export { Steps } from './Steps';
