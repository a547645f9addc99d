import type { ComputedFields } from '@platform/server/crud/behaviour';
import { loadLatestMail } from '@platform/server/mail/mail-status';
import { today } from '@platform/server/settings/settings';
import { daysOverdue } from '../domain/balance';
import { invoices } from '../resource';
import { originalOf } from './invoice';
import { attachPayments } from './payments';
import { readDebts } from './read-debts';
import { standingOf } from './standing';

export const COMPUTED_FIELDS: ComputedFields<typeof invoices> = {
  payments: { needs: ['status'], fill: attachPayments },
  daysOverdue: {
    needs: ['date', 'dueDate', 'outstandingCents'],
    async fill(ctx, records) {
      for (const record of records) record.daysOverdue = 0;
      const owed = records.filter(({ outstandingCents }) => outstandingCents > 0);
      if (owed.length === 0) return;
      const [day, debts] = [await today(ctx), await readDebts(ctx, owed)];
      for (const record of owed)
        record.daysOverdue = Math.max(0, ...debts(record).map((debt) => daysOverdue(debt, day)));
    },
  },
  mailStatus: {
    needs: ['sentAt'],
    async fill(ctx, records) {
      const mailedIds = records.filter(({ sentAt }) => sentAt).map(({ id }) => id);
      const mails = await loadLatestMail(ctx, invoices, mailedIds);
      for (const record of records) {
        const mail = mails.get(record.id)?.status ?? null;
        record.mailStatus = mail === 'pending' ? 'queued' : mail;
      }
    },
  },
  standing: {
    needs: ['status', 'correctsId'],
    async fill(ctx, records) {
      for (const record of records) {
        const original = record.status === 'draft' ? await originalOf(ctx, record) : undefined;
        record.standing = original ? await standingOf(ctx, original) : null;
      }
    },
  },
};
