import { addDays, type Day } from '@platform/domain/dates';
import { conflict, invalid, rethrowAsConflict } from '@platform/domain/errors';
import type { Warning } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import type { Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { emit } from '@platform/server/events';
import { loadSettings, today } from '@platform/server/settings/settings';
import { balanceOf } from '../domain/balance';
import { isCodeFormat } from '../domain/code-format';
import { correctiveTotals } from '../domain/correction';
import type { IssueDay } from '../domain/issue-day';
import { formatOfSeries, isSeries, ordinarySeries } from '../domain/series';
import { invoices } from '../resource';
import { billing } from '../settings';
import { checkBilledDates } from './billed-dates';
import { applyCorrective } from './correct-invoice';
import { invoiceIssued, mustIssueToday } from './events';
import { originalOf, type Invoice, type InvoiceValues } from './invoice';
import { currentParties, missingFiscalData, paymentTermsOf, type Parties } from './parties';
import { loadReplacementDay } from './replacement-day';
import { overcorrection, standingOf } from './standing';
import { earlierYear, takeNumber } from './take-number';

interface Plan {
  original?: Invoice;
  parties: Parties;
  series: string;
  /** What the draft warns of. */
  obstacles: Warning[];
  /** The first of them that must be mended before it is issued. */
  refusal?: Warning;
}

export async function planIssue(ctx: Context, draft: Invoice): Promise<Plan> {
  const original = await originalOf(ctx, draft);
  const parties = await currentParties(ctx, draft, original);
  const settings = await loadSettings(ctx, billing);
  const series = original ? settings.correctiveSeries : (draft.series ?? settings.series);
  // RD 1619/2012, art. 6.1.a: correctives have a series of their own.
  const format = formatOfSeries(settings, series);
  const isShared =
    series === settings.correctiveSeries &&
    ordinarySeries(settings).some((each) => formatOfSeries(settings, each) === format);
  const obstacles = missingFiscalData(ctx, parties, draft.producerId);
  if (!isSeries(series) || !isCodeFormat(format) || isShared) {
    const path = isAdmin(ctx.actor.role) ? `/admin/${billing.name}` : undefined;
    obstacles.push({
      code: isSeries(series) && !isShared ? 'code_format_unusable' : 'series_unusable',
      params: { series },
      path,
    });
  }
  const excess = original && (await overcorrection(ctx, original, draft));
  if (excess) obstacles.push(excess);
  const [refusal] = obstacles;
  if (draft.date) obstacles.push(...(await earlierYear(ctx, series, draft.date)));
  return { original, parties, series, obstacles, refusal };
}

export async function loadIssueDay(ctx: Context, id: number): Promise<IssueDay> {
  const results = await emit(ctx, mustIssueToday, await getRow(ctx, invoices, id));
  return { today: await today(ctx), mustBeToday: results.includes(true) };
}

/** A corrective's totals are worked out again: another may have been recorded since the draft was saved. */
async function amountsAtIssue(
  ctx: Context,
  draft: Invoice,
  date: Day,
  original?: Invoice,
): Promise<Partial<InvoiceValues>> {
  const dueDate = draft.dueDate ?? addDays(date, await paymentTermsOf(ctx, draft.producerId));
  if (!original) return { ...balanceOf(draft), dueDate };
  const standing = await standingOf(ctx, original);
  const totals = correctiveTotals(draft.lines, draft.retentionRate, standing, draft.correctionCause);
  return { ...totals, status: 'issued', dueDate: totals.totalCents > 0 ? dueDate : null };
}

/** Numbers the draft, freezes both parties and locks it, all in the caller's transaction. */
export async function issueInvoice(
  ctx: Context,
  draft: Invoice,
  input: { date: Day | null; serviceDate: Day | null },
): Promise<Invoice> {
  const { original, parties, series, refusal } = await planIssue(ctx, draft);
  if (refusal) throw conflict(refusal.code, { ...refusal.params, path: refusal.path ?? '' });

  await checkBilledDates(ctx, draft).catch(rethrowAsConflict);
  const now = await today(ctx);
  const date = input.date ?? draft.date ?? now;
  if (date > now) throw invalid({ date: 'in_the_future' });
  if (original?.date && date < original.date) throw invalid({ date: 'before_original' });
  if (draft.dueDate && draft.dueDate < date) throw invalid({ dueDate: 'due_before_issue' });

  const amounts = await amountsAtIssue(ctx, draft, date, original);
  const serviceDate = input.serviceDate ?? draft.serviceDate;
  const countsOn = await loadReplacementDay(ctx, draft, date, serviceDate);
  const numbered = {
    series,
    date,
    serviceDate,
    countsOn,
    listedOn: date,
    ...(await takeNumber(ctx, series, date)),
  };
  const invoice = await changeRow(ctx, invoices, draft, { ...parties, ...amounts, ...numbered }, 'issue');
  if (original) await applyCorrective(ctx, original, invoice);
  await emit(ctx, invoiceIssued, invoice);
  return invoice;
}
