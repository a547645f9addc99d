import { bookings } from '@modules/bookings';
import { presentDocument } from '@modules/users/server';
import { formatValue } from '@platform/domain/format-value';
import { tenThousandths } from '@platform/domain/money';
import { formatMoney, formatNumber, sum } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import { fillTemplate } from '@platform/domain/templates';
import { fieldLabel } from '@platform/domain/texts';
import { hashToken } from '@platform/server/auth/tokens';
import type { Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings, readerOf } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import type { ContractText } from '../domain/contract-text';
import { contracts } from '../resource';
import { contractWording } from '../settings';
import type { Contract } from './prepare-contract';

export type FieldName = keyof typeof contracts.fields;

export const PRINTED_TERMS: FieldName[] = [
  'contractType',
  'startDate',
  'endDate',
  'daysWorked',
  'jobCategory',
  'contributionGroup',
  'grossCents',
  'projectId',
  'bookingId',
  'temporaryReason',
];

async function describePay(
  ctx: Context,
  { grossCents, bookingId, professionalId, contractType }: Contract,
): Promise<string> {
  const t = translator(ctx.locale);
  if (grossCents !== null) return t('contracts.pay.gross', { amount: formatMoney(grossCents, ctx.locale) });
  const rule = contractType === 'freelance' ? t('contracts.pay.freelanceShare') : t('contracts.pay.share');
  const [booking] = await getRowsUnchecked(ctx, bookings, { id: bookingId ?? [] });
  const place = booking?.lineup.find(({ userId }) => userId === professionalId);
  if (!booking?.chargeCents || !place) return rule;
  const total = sum(booking.lineup.map(({ share }) => tenThousandths(share))) / 10_000;
  return `${rule} ${t('contracts.pay.today', {
    fee: formatMoney(booking.chargeCents, ctx.locale),
    share: formatNumber(place.share, ctx.locale),
    total: formatNumber(total, ctx.locale),
  })}`;
}

export async function readContractText(ctx: Context, row: Contract): Promise<ContractText> {
  const contract = await presentDocument(ctx, contracts, row);
  const reader = await readerOf(ctx);
  const { t } = reader;
  const text = (name: FieldName): string =>
    formatValue(reader, contracts.name, name, contracts.fields[name], contract);
  const pay = await describePay(ctx, row);
  const terms: ContractText['terms'] = [
    ...PRINTED_TERMS.filter(text).map((name): [string, string] => [
      fieldLabel(t, contracts.name, name),
      text(name),
    ]),
    [t('contracts.pay.title'), pay],
  ];
  const usual = t(contractWording.fields[row.contractType].usualText);
  const paragraphs = fillTemplate((await loadSettings(ctx, contractWording))[row.contractType] ?? usual, {
    organisation: (await loadSettings(ctx, organisation)).name,
    professional: text('professionalId'),
    taxId: row.professionalTaxId,
    job: row.jobCategory,
    start: text('startDate'),
    end: text('endDate'),
    project: text('projectId'),
    pay,
  });
  return { terms, paragraphs, hash: hashToken(JSON.stringify([terms, paragraphs])) };
}
