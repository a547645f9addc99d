import { advances } from '@modules/advances';
import { contacts } from '@modules/contacts';
import { invoices } from '@modules/invoices';
import { bankRecordAsked, type BankRecord, type Payment } from '@modules/payments/server';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { sum } from '@platform/domain/numbers';
import { recordPath, type Resource, type Row } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { loadSettings } from '@platform/server/settings/settings';
import type { Entry, Posting } from '../domain/journal';
import { ledger } from '../settings';
import { creditorOf } from './document-entries';

type Settled = Omit<Entry, 'date'>;

/** Not locked: the caller holds the lock of whatever it is changing. */
async function load<R extends Resource>(ctx: BaseContext, resource: R, id: number): Promise<Row<R>> {
  const [row] = await peekRowsUnchecked(ctx, resource, { id });
  if (!row) throw new Error(`A payment points at ${resource.name} ${id}, which is gone`);
  return row;
}

/** Where a file sent it and a movement shows it, the movement's answer comes last. */
const loadBankRecord = async (ctx: BaseContext, payment: Payment): Promise<BankRecord | undefined> =>
  (await emit(ctx, bankRecordAsked, payment)).findLast(Boolean);

const settling = (resource: Resource, { id, label }: Row, ...postings: Posting[]): Settled => ({
  concept: label,
  path: recordPath(resource, id),
  postings,
});

async function payslipSide(ctx: BaseContext, { payrollId, recoveredCents }: Payment): Promise<Settled> {
  const payslip = await load(ctx, payrolls, payrollId ?? 0);
  const { professionalId: userId } = payslip;
  // The whole net, as a payment of release 0.1.0 may hold only the difference from an earlier one that has no row.
  return settling(
    payrolls,
    payslip,
    // What a replaced payslip had paid is an advance on the bureau's.
    { purpose: payslip.status === 'replaced' ? 'memberDebts' : 'pay', cents: payslip.netCents ?? 0, userId },
    { purpose: 'memberDebts', cents: -(recoveredCents ?? 0), userId },
  );
}

/** All but the side of the bank. */
async function whatItSettles(ctx: BaseContext, payment: Payment): Promise<Settled> {
  const { invoiceId, purchaseId, advanceId, contactId, category, amountCents: cents } = payment;
  if (invoiceId) {
    const invoice = await load(ctx, invoices, invoiceId);
    return settling(invoices, invoice, {
      purpose: 'customers',
      cents: -cents,
      contactId: invoice.producerId,
    });
  }
  if (purchaseId) {
    const purchase = await load(ctx, purchases, purchaseId);
    return settling(purchases, purchase, { ...creditorOf(purchase), cents });
  }
  if (advanceId) {
    const advance = await load(ctx, advances, advanceId);
    const purpose = advance.kind.startsWith('capital') ? 'capital' : 'memberDebts';
    return settling(
      advances,
      { ...advance, label: advance.note ?? advance.label },
      { purpose, cents, userId: advance.userId },
    );
  }
  if (contactId)
    return settling(contacts, await load(ctx, contacts, contactId), {
      purpose: 'customerCredit',
      cents: -cents,
      contactId,
    });
  if (!category) return payslipSide(ctx, payment);
  const movement = await loadBankRecord(ctx, payment);
  if (!movement) throw new Error(`Payment ${payment.id} has neither a document nor a bank movement`);
  const purpose = category === 'ownTransfers' ? 'pending' : category;
  return { concept: movement.concept, path: movement.path, postings: [{ purpose, cents }] };
}

async function moneySide(ctx: BaseContext, payment: Payment): Promise<Omit<Posting, 'cents'>> {
  const { method, bankMovementId } = payment;
  // The two halves of using a customer's credit cancel each other there.
  if (method === 'credit') return { purpose: 'pending' };
  if (method === 'cash' && !bankMovementId) return { purpose: 'cash' };
  const { banks } = await loadSettings(ctx, ledger);
  if (banks.length === 0) return { purpose: 'bank' };
  const record = await loadBankRecord(ctx, payment);
  return { purpose: 'bank', account: banks.find(({ iban }) => iban === record?.iban)?.account };
}

export async function paymentEntry(ctx: BaseContext, payment: Payment): Promise<Entry> {
  const { postings, ...about } = await whatItSettles(ctx, payment);
  const money = { ...(await moneySide(ctx, payment)), cents: -sum(postings.map(({ cents }) => cents)) };
  return { ...about, date: payment.date, postings: [...postings, money] };
}
