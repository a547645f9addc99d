import type { Warning } from '@platform/domain/resource';
import { defineEvent } from '@platform/server/events';
import type { Payslip } from './prepare-payslip';

/** Asks other modules what should be known before an approved payslip is paid. */
export const unpaidPayslipWarnings = defineEvent<Payslip, Warning[]>('unpaidPayslipWarnings');

/** The payslip has been marked as paid, or as unpaid again. */
export const payslipPaymentChanged = defineEvent<Payslip>('payslipPaymentChanged');
