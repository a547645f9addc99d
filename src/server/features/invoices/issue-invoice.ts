import { addDays, type Day } from '@domain/dates';
import { conflict, invalid } from '@domain/errors';
import { balanceOf } from '@domain/invoicing/balance';
import { isSeries, ordinarySeries } from '@domain/invoicing/series';
import type { Warning } from '@domain/resource';
import { invoices } from '@domain/resources/bills/invoices';
import { billing } from '@domain/resources/settings/billing';
import { isAdmin } from '@domain/roles';
import type { Context } from '@server/context';
import { changeRow } from '@server/crud/write-rows';
import { loadSettings, today } from '@server/settings/settings';
import { recordIssue } from '../verifactu/append-record';
import { applyCorrective } from './correct-invoice';
import { originalOf, type Invoice } from './invoice';
import { currentParties, missingFiscalData, paymentTermsOf, type Parties } from './parties';
import { takeNumber } from './take-number';

interface Plan {
  original?: Invoice;
  parties: Parties;
  series: string;
  /** What must be mended first. Each is both a warning on the draft and the refusal of its issue. */
  obstacles: Warning[];
}

export async function planIssue(ctx: Context, draft: Invoice): Promise<Plan> {
  const original = await originalOf(ctx, draft);
  const parties = await currentParties(ctx, draft, original);
  const settings = await loadSettings(ctx, billing);
  const series = original ? settings.correctiveSeries : (draft.series ?? settings.series);
  // RD 1619/2012, art. 6.1.a: correctives have a series of their own.
  const isShared = series === settings.correctiveSeries && ordinarySeries(settings).includes(series);
  const obstacles = missingFiscalData(ctx, parties, draft.producerId);
  if (!isSeries(series) || isShared) {
    const path = isAdmin(ctx.actor.role) ? `/admin/${billing.name}` : undefined;
    obstacles.push({ code: 'series_unusable', params: { series }, path });
  }
  return { original, parties, series, obstacles };
}

/** Numbers the draft, freezes both parties and locks it, all in the caller's transaction. */
export async function issueInvoice(
  ctx: Context,
  draft: Invoice,
  input: { date: Day | null },
): Promise<Invoice> {
  const { original, parties, series, obstacles } = await planIssue(ctx, draft);
  const [obstacle] = obstacles;
  if (obstacle) throw conflict(obstacle.code, { ...obstacle.params, path: obstacle.path ?? '' });

  const now = await today(ctx);
  const date = input.date ?? draft.date ?? now;
  if (date > now) throw invalid({ date: 'in_the_future' });
  if (original?.date && date < original.date) throw invalid({ date: 'before_original' });
  if (draft.dueDate && draft.dueDate < date) throw invalid({ dueDate: 'due_before_issue' });

  const owed = original
    ? { status: 'issued' as const }
    : {
        ...balanceOf(draft),
        dueDate: draft.dueDate ?? addDays(date, await paymentTermsOf(ctx, draft.producerId)),
      };
  const numbered = { series, date, listedOn: date, ...(await takeNumber(ctx, series, date)) };
  const invoice = await changeRow(ctx, invoices, draft, { ...parties, ...owed, ...numbered }, 'issue');
  if (original) await applyCorrective(ctx, original, invoice);
  await recordIssue(ctx, invoice);
  return invoice;
}
