import type { Cents } from '@platform/domain/numbers';
import type { Warning } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { defineEvent } from '@platform/server/events';
import type { Payslip } from './prepare-payslip';

/** Asks other modules what should be known before an approved payslip is paid. */
export const unpaidPayslipWarnings = defineEvent<Payslip, Warning[]>('unpaidPayslipWarnings');

/** The payslip has been marked as paid, or as unpaid again. */
export const payslipPaymentChanged = defineEvent<Payslip>('payslipPaymentChanged');

/** It has come into force, or is in force no longer. */
export const payslipChanged = defineEvent<Payslip, void, BaseContext>('payslipChanged');

/** Asks whether the bank file that holds it has been paid, and so will send nothing more. */
export const bankFilePaid = defineEvent<Payslip, boolean, BaseContext>('bankFilePaid');

/** Asks what the payslip's person owes. The results are added up; a negative sum is owed to them. */
export const debtRequested = defineEvent<Payslip, Cents, BaseContext>('debtRequested');
