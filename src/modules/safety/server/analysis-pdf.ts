import type { Content, TableCell } from 'pdfmake/interfaces';
import { formatDay } from '@platform/domain/dates';
import { formatValue, type Reader } from '@platform/domain/format-value';
import type { ApiRecord, Labelled } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { facts, heading, namedLetterhead, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { readerOf } from '@platform/server/settings/settings';
import type { Analysis } from '../domain/readiness';
import {
  CONSEQUENCES,
  hazardNumbersAt,
  PROBABILITIES,
  riskLevel,
  type RiskLevel,
} from '../domain/risk-levels';
import { riskAnalysis } from '../resources/risk-analysis';

type Hazard = Analysis['hazards'][number] & Labelled;

const { name: OWNER, fields } = riskAnalysis;
const FACTS = [
  'job',
  'bookingId',
  'date',
  'reviewOn',
  'assessor',
  'requiredTraining',
  'requiredEquipment',
] as const;

const FILLS: Record<RiskLevel, string> = {
  trivial: '#eef0ea',
  tolerable: '#dfeac2',
  moderate: '#ffe7b3',
  important: '#ffc9a8',
  intolerable: '#f5a19a',
};

/** Each cell lists the numbers of the hazards that fall in it. */
function matrix({ t }: Reader, hazards: Hazard[]): Content {
  const axis = (text: string): TableCell => ({ text, color: COLOURS.muted, fontSize: 8.5 });
  const rows = PROBABILITIES.map((probability) => [
    axis(`${fieldLabel(t, OWNER, 'probability')}: ${optionLabel(t, OWNER, 'probability', probability)}`),
    ...CONSEQUENCES.map((consequence): TableCell => {
      const level = riskLevel({ probability, consequence });
      const numbers = hazardNumbersAt({ probability, consequence }, hazards);
      return {
        fillColor: FILLS[level],
        text: [
          { text: `${optionLabel(t, OWNER, 'level', level)}   `, fontSize: 8.5 },
          { text: numbers.join(', '), bold: true },
        ],
      };
    }),
  ]);
  const header = ['', ...CONSEQUENCES.map((each) => optionLabel(t, OWNER, 'consequence', each))].map(axis);
  return {
    unbreakable: true,
    margin: [0, 10, 0, 10],
    table: { widths: [95, '*', '*', '*'], body: [header, ...rows] },
    layout: 'tiles',
  };
}

function hazardTable({ t }: Reader, hazards: Hazard[]): Content {
  const label = (name: string): string => fieldLabel(t, OWNER, name);
  const dated = (name: 'deadline' | 'doneOn', hazard: Hazard): Content =>
    hazard[name]
      ? { text: `${label(name)}: ${formatDay(hazard[name])}`, color: COLOURS.muted, fontSize: 8.5 }
      : [];
  return ruledTable(
    [
      { title: '', width: 16 },
      { title: label('hazard'), width: 105 },
      { title: label('level'), width: 55 },
      // Wide enough for the longest text allowed to fit on one page: rows are never split.
      { title: label('measures'), width: 183 },
      { title: label('ownerId'), width: 100 },
    ],
    hazards.map((hazard, index) => [
      String(index + 1),
      hazard.hazard,
      optionLabel(t, OWNER, 'level', riskLevel(hazard)),
      hazard.measures?.replace(/\s*\n\s*/g, ' ') ?? '',
      [hazard.labels?.ownerId ?? '', dated(hazard.doneOn ? 'doneOn' : 'deadline', hazard)],
    ]),
  );
}

/** One analysis, as its own PDF and the safety pack both print it. */
export const analysisContent = (reader: Reader, analysis: ApiRecord<typeof riskAnalysis>): Content => [
  {
    unbreakable: true,
    stack: [
      heading(analysis.title),
      facts(
        FACTS.map((name) => [
          fieldLabel(reader.t, OWNER, name),
          formatValue(reader, OWNER, name, fields[name], analysis),
        ]),
      ),
      matrix(reader, analysis.hazards),
    ],
  },
  hazardTable(reader, analysis.hazards),
];

export async function analysisPdf(ctx: Context, row: Analysis): Promise<Attachment> {
  const reader = await readerOf(ctx);
  const title = reader.t('risk-analysis.one');
  return renderPdf(ctx, {
    title: `${title} · ${row.title}`,
    content: [
      await namedLetterhead(ctx, title, formatDay(row.date)),
      analysisContent(reader, await presentOne(ctx, riskAnalysis, row)),
    ],
  });
}
