import { payrolls } from '@domain/resources/bills/payrolls';

export const SIMULATOR_PATH = `${payrolls.path}/simulator`;
