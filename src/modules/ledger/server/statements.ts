import type { Content } from 'pdfmake/interfaces';
import { formatDay } from '@platform/domain/dates';
import type { Reader } from '@platform/domain/format-value';
import { groupBy } from '@platform/domain/group-by';
import { formatMoney, sum } from '@platform/domain/numbers';
import type { BaseContext } from '@platform/server/context';
import { ruledTable } from '@platform/server/pdf/parts';
import { translator } from '@platform/server/texts';
import type { JournalLine } from '../domain/journal';
import type { AccountStatement } from '../domain/statement';
import { loadJournalLines, type JournalFilter } from './read-journal';

/** One line for each entry. `sign` is 1 where a debit counts up, as for a customer, and -1 where a credit does. */
export async function loadStatementLines(
  ctx: BaseContext,
  filter: JournalFilter,
  sign: 1 | -1,
): Promise<Omit<AccountStatement, 'name'>> {
  const t = translator(ctx.locale);
  const byEntry = groupBy(
    await loadJournalLines(ctx, filter),
    ({ source, sourceId, serial }) => `${source} ${sourceId} ${serial}`,
  );
  let balanceCents = 0;
  const lines = [...byEntry.values()].flatMap((own) => {
    const { date, concept, path, source, isReversal } = own[0] as JournalLine;
    const amountCents = sign * sum(own.map(({ cents }) => cents));
    const kind = t(`books.sources.${source}`) + (isReversal ? ` (${t('books.reversed')})` : '');
    balanceCents += amountCents;
    return amountCents === 0 ? [] : { date, kind, concept, path, amountCents, balanceCents };
  });
  return { balanceCents, lines };
}

export function statementTable({ t, locale }: Reader, { lines }: Pick<AccountStatement, 'lines'>): Content {
  return ruledTable(
    [
      { title: t('fields.date'), width: 56 },
      { title: t('fields.concept'), width: 271 },
      { title: t('fields.amountCents'), width: 70, numeric: true },
      { title: t('fields.balanceCents'), width: 70, numeric: true },
    ],
    lines.map((line) => [
      formatDay(line.date),
      `${line.kind} · ${line.concept}`,
      formatMoney(line.amountCents, locale),
      formatMoney(line.balanceCents, locale),
    ]),
  );
}
