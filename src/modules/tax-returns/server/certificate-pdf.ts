import { mayReadBooks } from '@modules/ledger';
import { formatDay } from '@platform/domain/dates';
import { conflict, notFound } from '@platform/domain/errors';
import { formatMoney } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { letterhead, note, partyBlock, ruledTable, signatures } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { loadSettings, readerOf, today } from '@platform/server/settings/settings';
import { rowKindText } from '../domain/boxes';
import { isCovered } from '../domain/obligations';
import { totalOfItems, type Item, type ReturnRow } from '../domain/tax-return';
import { taxes } from '../settings';
import { loadFigures } from './figures';
import { loadFiled } from './filed-figures';
import { withRows } from './rows';

const sameRecipient =
  (table: 'users' | 'contacts', id: number) =>
  ({ userId, partyId }: Item): boolean =>
    partyId === `${table}/${id}` || (table === 'users' && userId === id);

/** A person's part of form 190 (IRPF regulation, art. 108.3). Anyone may have their own. */
export async function certificatePdf(
  ctx: Context,
  table: 'users' | 'contacts',
  id: number,
  year: number,
): Promise<Attachment> {
  if (!(table === 'users' && id === ctx.actor.id) && !mayReadBooks(ctx.actor.ability)) throw notFound();
  if (!isCovered(await loadSettings(ctx, taxes), '190'))
    throw conflict('regime_not_covered', { form: '190' });
  const key = { form: '190', year, quarter: null } as const;
  const { rows } = await withRows(
    ctx,
    key,
    (await loadFigures(ctx, key)).items.filter(sameRecipient(table, id)),
  );
  const [recipient] = rows;
  if (!recipient) throw conflict('certificate_empty', { year });
  const { t, locale } = await readerOf(ctx);
  const payer = await loadSettings(ctx, organisation);
  const figures = ['baseCents', 'taxCents', 'contributionsCents'] as const;
  const amountsOf = (some: ReturnRow[]): string[] =>
    figures.map((name) =>
      formatMoney(
        totalOfItems(some, (row) => row[name]),
        locale,
      ),
    );
  const title = t('tax-returns.certificate.title');
  return renderPdf(ctx, {
    title: `${title} ${year} · ${recipient.name}`,
    content: [
      await letterhead(ctx, title, String(year)),
      {
        columnGap: 24,
        marginBottom: 18,
        columns: [
          partyBlock(t('tax-returns.certificate.payer'), payer),
          partyBlock(t('tax-returns.certificate.recipient'), {
            name: recipient.name,
            taxId: recipient.taxId,
          }),
        ],
      },
      ruledTable(
        [
          { title: '', width: '*' },
          ...figures.map((name) => ({
            title: t(`tax-returns.certificate.${name}`),
            width: 85,
            numeric: true,
          })),
        ],
        [
          ...rows.map((row) => [rowKindText(t, row), ...amountsOf([row])]),
          [t('fields.totalCents'), ...amountsOf(rows)].map((text) => ({ text, bold: true })),
        ],
      ),
      note(
        [
          t('tax-returns.certificate.statement', { date: formatDay(await today(ctx)) }),
          (await loadFiled(ctx, key)) ? '' : t('tax-returns.certificate.provisional'),
        ].join(' '),
      ),
      signatures(t('tax-returns.certificate.payer')),
    ],
  });
}
