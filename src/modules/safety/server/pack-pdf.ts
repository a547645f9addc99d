import type { Content } from 'pdfmake/interfaces';
import { bookings, type Booking } from '@modules/bookings';
import { formatDay, formatTimestamp } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import type { Reader } from '@platform/domain/format-value';
import { organisation } from '@platform/domain/organisation';
import { isGranted } from '@platform/domain/roles';
import { fieldLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { present, presentOne } from '@platform/server/crud/read-records';
import type { Attachment } from '@platform/server/files/files';
import { facts, heading, letterhead, note, partyBlock, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { loadSettings, readerOf } from '@platform/server/settings/settings';
import { describeCheck, requirementName } from '../domain/describe-check';
import { blockersOf, type PersonReadiness } from '../domain/readiness';
import { riskAnalysis } from '../resources/risk-analysis';
import { analysisContent } from './analysis-pdf';
import { assessBooking } from './booking-safety';

const alarm = (text: string): Content => ({ text, bold: true, color: '#a52218' });

function rowsOf({ t }: Reader, { name, job, assessed, checks }: PersonReadiness): Content[][] {
  const person: Content = [
    { text: name, bold: true },
    { text: job ?? '', color: COLOURS.muted },
  ];
  if (checks.length === 0)
    return [[person, assessed ? t('safety.nothingRequired') : alarm(t('safety.notAssessed')), '', '']];
  return checks.map((check, index) => [
    index === 0 ? person : '',
    requirementName(t, check),
    check.paper
      ? [
          check.paper.title,
          {
            text: [formatDay(check.paper.from), check.paper.acknowledged && t('safety.pack.acknowledged')]
              .filter(Boolean)
              .join(' · '),
            color: COLOURS.muted,
          },
        ]
      : '',
    check.state === 'valid' ? describeCheck(t, check) : alarm(describeCheck(t, check)),
  ]);
}

/** For the venue: it says plainly what is lacking, and holds no health data, fees or ID numbers. */
export async function packPdf(ctx: Context, row: Booking): Promise<Attachment> {
  if (!isGranted(ctx.actor.role)) throw new AppError(403, 'safety_pack_private');
  const booking = await presentOne(ctx, bookings, row);
  const { analyses, people } = await assessBooking(ctx, row);
  const employer = await loadSettings(ctx, organisation);
  const reader = await readerOf(ctx);
  const { t, timeZone } = reader;
  const date = formatDay(row.date);
  const shortcomings = [
    ...(analyses.length === 0 ? [t('safety.noAnalysis')] : []),
    ...(people.length === 0 ? [t('safety.noCrew')] : []),
    ...blockersOf(analyses, row.date).map((name) => t('warnings.intolerable_hazard', { name })),
    ...(people.some(({ ready }) => !ready) ? [t('safety.pack.lacking', { date })] : []),
  ];

  return renderPdf(ctx, {
    title: `${t('safety.pack.title')} · ${row.label}`,
    fileName: `${t('safety.pack.title')} ${booking.labels?.projectId} ${row.date}`,
    content: [
      await letterhead(ctx, t('safety.pack.title'), date),
      partyBlock(t('organisation.title'), employer, employer.phone ?? '', employer.email ?? ''),
      heading(t('bookings.one')),
      facts([
        [fieldLabel(t, bookings.name, 'date'), date],
        [fieldLabel(t, bookings.name, 'projectId'), booking.labels?.projectId],
        [fieldLabel(t, bookings.name, 'venueId'), booking.labels?.venueId ?? row.place],
      ]),
      heading(t('safety.pack.evidence')),
      {
        marginBottom: 8,
        stack: shortcomings.length > 0 ? shortcomings.map(alarm) : [t('safety.pack.complete', { date })],
      },
      ruledTable(
        [
          { title: t('fields.userId'), width: 115 },
          { title: t('safety.pack.requirement'), width: 110 },
          { title: t('safety.pack.paper'), width: 142 },
          { title: t('safety.pack.onTheDay'), width: 100 },
        ],
        people.flatMap((person) => rowsOf(reader, person)),
      ),
      note(t('safety.pack.notice', { at: formatTimestamp(ctx.now.toISOString(), timeZone) })),
      (await present(ctx, riskAnalysis, analyses)).map((analysis) => analysisContent(reader, analysis)),
    ],
  });
}
