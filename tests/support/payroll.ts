import { calculatePay } from '@modules/payrolls/domain/payslip';
import { OFFICIAL_TABLES } from '@modules/rate-tables/domain/official-tables';
import { AppError } from '@platform/domain/errors';

export const DAY = '2026-10-03';
export const TERMS = { accidentRate: 1.5, fogasaExemption: 'nobody', tables: OFFICIAL_TABLES };

export const pay = (work, amount, { day = DAY, ...terms } = {}) =>
  calculatePay({ ...TERMS, ...terms }, day, work, amount, { day: 'date', amount: 'amount' });

/** The field errors of a refusal, or the result where there is none. */
export function outcome(calculate) {
  try {
    return calculate();
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return { refused: error.details.errors };
  }
}

/** An API answer as its status and its cause. */
export const refusal = ({ status, body }) => [status, body.errors ?? body.errorCode];

export const claim = (traveller, values) =>
  traveller.create('trips', { origin: 'Lugo', destination: 'Vigo', startDate: DAY, ...values });
