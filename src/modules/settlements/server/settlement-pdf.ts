import type { Content } from 'pdfmake/interfaces';
import { stepsBlock, watermarkFor } from '@modules/payrolls/server';
import { presentDocument } from '@modules/users/server';
import { formatValue, type Reader } from '@platform/domain/format-value';
import { formatAmount } from '@platform/domain/numbers';
import type { Labelled } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { heading, namedLetterhead, note, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { readerOf } from '@platform/server/settings/settings';
import {
  chargeSteps,
  destinationSteps,
  expenseSteps,
  lineSteps,
  sumOf,
  usedAmounts,
  type SettlementLine,
} from '../domain/settlement-steps';
import { settlements, type Settlement } from '../resource';

type Line = SettlementLine & Labelled;

function linesTable({ t, locale }: Reader, lines: Line[]): Content {
  const amounts = usedAmounts(lines);
  const columns = amounts.map((name) => ({
    title: t(`settlements.columns.${name}`),
    width: 'auto',
    numeric: true,
  }));
  const person = (line: Line): Content => [
    line.labels?.userId ?? '',
    { text: optionLabel(t, settlements.name, 'contractType', line.contractType ?? ''), color: COLOURS.muted },
  ];
  const rows = lines.map((line) => [
    person(line),
    ...amounts.map((name) => formatAmount(line[name], locale)),
  ]);
  const totals = [
    t('settlements.fields.totalCents'),
    ...amounts.map((name) => formatAmount(sumOf(lines, name), locale)),
  ];
  const table = ruledTable(
    [{ title: t('fields.userId'), width: '*' }, ...columns],
    [...rows, totals.map((text) => ({ text, bold: true }))],
  );
  return { fontSize: 8, stack: [table] };
}

function wholeDivision(reader: Reader, settlement: Settlement): Content {
  const { t } = reader;
  return [
    settlement.expensesCents
      ? stepsBlock(reader, t('settlements.fields.expensesCents'), expenseSteps(reader, settlement))
      : [],
    heading(`${t('settlements.fields.lines')} (€)`),
    linesTable(reader, settlement.lines),
    stepsBlock(reader, t('settlements.destinations.title'), destinationSteps(reader, settlement)),
  ];
}

/** Made from the record as this reader gets it, so a member's copy holds only their own line. */
export async function settlementPdf(ctx: Context, row: Settlement): Promise<Attachment> {
  const settlement = await presentDocument(ctx, settlements, row);
  const reader = await readerOf(ctx);
  const { t } = reader;
  const details = (['workDate', 'projectId', 'paidOn', 'voidReason'] as const)
    .filter((name) => settlement[name])
    .map((name) => {
      const value = formatValue(reader, settlements.name, name, settlements.fields[name], settlement);
      return `${fieldLabel(t, settlements.name, name)}: ${value}`;
    });
  const date = formatValue(reader, settlements.name, 'date', settlements.fields.date, settlement);

  return renderPdf(ctx, {
    title: `${t('settlements.one')} · ${settlement.label}`,
    fileName: `${t('settlements.one')} ${settlement.id} ${settlement.date}`,
    watermark: watermarkFor(reader, settlement.status),
    content: [
      await namedLetterhead(ctx, t('settlements.one'), date),
      { text: settlement.concept, bold: true, fontSize: 12 },
      { text: details.join(' · '), color: COLOURS.muted },
      stepsBlock(reader, t('settlements.fromCharge'), chargeSteps(reader, settlement)),
      'lines' in settlement
        ? wholeDivision(reader, settlement)
        : (settlement as Settlement).ownLine.map((line: Line) =>
            stepsBlock(reader, line.labels?.userId ?? '', lineSteps(reader, line)),
          ),
      note(`${t('settlements.estimate')} ${t('payrolls.estimate.limits')}`),
    ],
  });
}
