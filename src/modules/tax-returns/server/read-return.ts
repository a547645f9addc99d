import { requireBooks } from '@modules/ledger/server';
import { conflict, invalid, notFound } from '@platform/domain/errors';
import { groupBy } from '@platform/domain/group-by';
import type { Cents } from '@platform/domain/numbers';
import type { Context } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import { boxesOf, RESULT_BOX } from '../domain/boxes';
import { designOf } from '../domain/designs';
import { dueOn, isCovered } from '../domain/obligations';
import {
  DOCUMENTS_PAGE_SIZE,
  isQuarterly,
  periodOfReturn,
  totalOfItems,
  type BoxDocuments,
  type DueReturn,
  type Figures,
  type Item,
  type ReturnKey,
  type TaxReturn,
} from '../domain/tax-return';
import type { FiledReturn } from '../resource';
import { taxes } from '../settings';
import { runChecks } from './checks';
import { loadFigures, loadFirstOpen, loadRectification } from './figures';
import { loadFiled } from './filed-figures';
import { loadWithheldApart } from './withholding-items';

/** Refuses whoever may not read the books, a period that the form does not have, and a regime that would make it wrong. */
export async function checkReturn(ctx: Context, { form, year, quarter }: ReturnKey): Promise<ReturnKey> {
  requireBooks(ctx);
  if (isQuarterly(form) !== Boolean(quarter))
    throw invalid({ quarter: quarter ? 'return_is_yearly' : 'required' }, { form });
  if (!isCovered(await loadSettings(ctx, taxes), form)) throw conflict('regime_not_covered', { form });
  return { form, year, quarter };
}

async function loadDifference(ctx: Context, filed: FiledReturn): Promise<TaxReturn['difference']> {
  const rectification = await loadRectification(ctx, filed);
  if (!rectification) return null;
  const { boxes, changes: items } = rectification;
  return {
    boxes,
    items,
    carriesTo: RESULT_BOX[filed.form] && items.length > 0 ? await loadFirstOpen(ctx, filed) : null,
  };
}

export async function readReturn(ctx: Context, key: ReturnKey): Promise<TaxReturn> {
  const filed = await loadFiled(ctx, key);
  const figures = await loadFigures(ctx, key);
  const { year: designYear, isOwn } = designOf(key);
  return {
    ...key,
    boxes: figures.boxes,
    rows: figures.rows.map(({ personal, ...row }) => row),
    dueOn: dueOn(await loadSettings(ctx, taxes), key),
    designYear: isOwn ? null : designYear,
    filed: filed ? { id: filed.id, filedOn: filed.filedOn, receiptNumber: filed.receiptNumber } : null,
    difference: filed ? await loadDifference(ctx, filed) : null,
    apart: ['111', '190'].includes(key.form) ? await loadWithheldApart(ctx, periodOfReturn(key)) : undefined,
    checks: filed ? [] : await runChecks(ctx, key, figures),
  };
}

export async function readDocuments(
  ctx: Context,
  key: ReturnKey,
  { box, row, page }: { box?: string; row?: string; page: number },
): Promise<BoxDocuments> {
  const ofRow = ({ rowId, baseCents }: Figures['items'][number]): Cents => (rowId === row ? baseCents : 0);
  const of = row ? ofRow : boxesOf(key.form).find(({ number }) => number === box)?.of;
  if (!of) throw notFound();
  const items = [
    ...groupBy(
      (await loadFigures(ctx, key)).items.filter(of),
      ({ path, carriedFrom }) => `${path} ${carriedFrom}`,
    ).values(),
  ]
    .map((own) => {
      const { path, label, day, name, carriedFrom } = own[0] as Item;
      return { path, label, day, name, carriedFrom, cents: totalOfItems(own, of) };
    })
    .sort((a, b) => a.day.localeCompare(b.day));
  return {
    total: items.length,
    items: items.slice((page - 1) * DOCUMENTS_PAGE_SIZE, page * DOCUMENTS_PAGE_SIZE),
  };
}

export async function readDueReturns(ctx: Context, keys: ReturnKey[]): Promise<DueReturn[]> {
  requireBooks(ctx);
  const settings = await loadSettings(ctx, taxes);
  const due: DueReturn[] = [];
  for (const key of keys.filter(({ form }) => isCovered(settings, form))) {
    const filed = await loadFiled(ctx, key);
    const { boxes, items } = await loadFigures(ctx, key);
    due.push({
      ...key,
      dueOn: dueOn(settings, key),
      isFiled: Boolean(filed),
      isEmpty: items.length === 0,
      hasDifference: Boolean(filed && (await loadRectification(ctx, filed))),
      resultCents: boxes[RESULT_BOX[key.form] ?? ''] ?? null,
    });
  }
  return due;
}
