import type { ApiRecord } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { loadLatestMail } from '@platform/server/mail/mail-status';
import { today } from '@platform/server/settings/settings';
import { daysOverdue } from '../domain/balance';
import { invoices } from '../resource';
import { originalOf } from './invoice';
import { attachPayments } from './payments';
import { readDebts } from './read-debts';
import { standingOf } from './standing';

type Presented = ApiRecord<typeof invoices>;

export async function presentInvoices(ctx: Context, records: Presented[]): Promise<Presented[]> {
  const day = await today(ctx);
  const debts = await readDebts(ctx, records);
  await attachPayments(ctx, records);
  const mailedIds = records.filter(({ sentAt }) => sentAt).map(({ id }) => id);
  const mails = await loadLatestMail(ctx, invoices, mailedIds);
  for (const record of records) {
    const mail = mails.get(record.id)?.status ?? null;
    record.mailStatus = mail === 'pending' ? 'queued' : mail;
    const original = record.status === 'draft' ? await originalOf(ctx, record) : undefined;
    record.daysOverdue = Math.max(0, ...debts(record).map((debt) => daysOverdue(debt, day)));
    record.standing = original ? await standingOf(ctx, original) : null;
  }
  return records;
}
