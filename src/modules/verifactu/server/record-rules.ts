/** What the tax agency is sure to reject. The numbers are those of its list of errors. */
import { yearOf, type Day } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import { hasSpanishForm, isPersonsTaxId } from '@platform/domain/party';
import type { Recipient } from '../domain/records';
import { ID_TYPES, identityOf } from './recipient';
import type { Invoice } from './record-xml';

export interface Problem {
  code: string;
  /** The input at fault, where there is one. */
  field?: string;
  /** It is mended on the customer's page. */
  isCustomers?: boolean;
}

/** 1152: the service takes no invoice from before the Order that set it up. */
const EARLIEST_INVOICE = '2024-10-28';
const MAX_YEARS_BACK = 20;

/** Validations, 15.1. A rate that came and went is taken only for operations of those days. */
const LASTING_RATES = [0, 4, 10, 21];
const PAST_RATES: Record<number, [Day, Day]> = {
  2: ['2024-10-01', '2024-12-31'],
  5: ['2022-07-01', '2024-09-30'],
  7.5: ['2024-10-01', '2024-12-31'],
};

function isRateTaken(rate: number, day: Day): boolean {
  const period = PAST_RATES[rate];
  return period ? day >= period[0] && day <= period[1] : LASTING_RATES.includes(rate);
}

function recipientProblem({ issuer, correctionCause }: Invoice, recipient: Recipient): Problem | undefined {
  if (!recipient.taxId) return { code: 'verifactu_customer_needs_tax_id', isCustomers: true };
  const identity = identityOf(recipient);
  if (!identity) return { code: 'verifactu_customer_unidentified', isCustomers: true };
  const { type, id } = identity;
  // 1193
  if (type === 'NIF' && id === issuer?.taxId) return { code: 'verifactu_customer_is_issuer' };
  // 1126, 1131
  if (recipient.notInCensus && !(type === ID_TYPES.notInCensus && isPersonsTaxId(id)))
    return { code: 'verifactu_persons_only', field: 'notInCensus' };
  // 1191, 1192
  if (correctionCause === 'bad_debt' && (type === ID_TYPES.vatNumber || type === ID_TYPES.foreignDocument))
    return { code: 'verifactu_bad_debt_abroad' };
  if (correctionCause === 'insolvency' && type === ID_TYPES.foreignDocument)
    return { code: 'verifactu_insolvency_abroad' };
  return undefined;
}

/** A draft without a date is judged as if it were issued today. */
export function recordProblems(invoice: Invoice, recipient: Recipient, today: Day): Problem[] {
  const date = invoice.date ?? today;
  const serviceDate = invoice.serviceDate ?? date;
  const oldestService = `${yearOf(today) - MAX_YEARS_BACK}${today.slice(4)}`;
  const hasOddRate = invoice.vatBreakdown?.some(({ vatRate }) => !isRateTaken(vatRate, serviceDate));
  return [
    date < EARLIEST_INVOICE && { code: 'verifactu_too_early', field: 'date' },
    // 1146, 1134
    serviceDate > date && { code: 'verifactu_service_after_issue', field: 'serviceDate' },
    serviceDate < oldestService && { code: 'verifactu_service_too_old', field: 'serviceDate' },
    !hasSpanishForm(invoice.issuer?.taxId ?? '') && { code: 'verifactu_needs_spanish_tax_id' },
    recipientProblem(invoice, recipient),
    hasOddRate && { code: 'verifactu_rate_not_taken' },
  ].flatMap((problem) => problem || []);
}

export function refuseProblems([problem]: Problem[]): void {
  if (problem) throw problem.field ? invalid({ [problem.field]: problem.code }) : conflict(problem.code);
}
