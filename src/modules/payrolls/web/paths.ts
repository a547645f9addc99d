import { payrolls } from '../resource';

export const SIMULATOR_PATH = `${payrolls.path}/simulator`;
