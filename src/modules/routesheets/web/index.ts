export { SheetPanels } from './SheetPanels';
