import type { Content } from 'pdfmake/interfaces';
import { formatDay } from '@platform/domain/dates';
import type { Reader } from '@platform/domain/format-value';
import { formatAmount } from '@platform/domain/numbers';
import { organisation } from '@platform/domain/organisation';
import type { Context } from '@platform/server/context';
import type { Attachment } from '@platform/server/files/files';
import { heading, namedLetterhead, note, ruledTable } from '@platform/server/pdf/parts';
import { renderPdf } from '@platform/server/pdf/render-pdf';
import { COLOURS } from '@platform/server/pdf/style';
import { loadSettings, readerOf } from '@platform/server/settings/settings';
import { boxText, FORM_LINES, lineText, rowKindText } from '../domain/boxes';
import { designOf } from '../domain/designs';
import { periodName, type Boxes, type Form, type ReturnKey, type ReturnRow } from '../domain/tax-return';
import { loadFiled } from './filed-figures';
import { loadForDownload } from './return-file';

function boxTable(reader: Reader, form: Form, boxes: Boxes): Content {
  const { t, locale } = reader;
  const parts = (['count', 'base', 'tax'] as const).filter((part) =>
    FORM_LINES[form].some((line) => line[part]),
  );
  return ruledTable(
    [
      { title: '', width: '*' },
      ...parts.map((part) => ({ title: t(`tax-returns.parts.${part}`), width: 100, numeric: true })),
    ],
    FORM_LINES[form].map((line) => [
      { text: lineText(reader, line), bold: line.isTotal },
      ...parts
        .map((part) => line[part])
        .map((box) =>
          box
            ? ({
                columns: [
                  { text: box.number, color: COLOURS.muted, width: 36 },
                  { text: boxText(box, boxes[box.number], locale), bold: line.isTotal },
                ],
              } satisfies Content)
            : '',
        ),
    ]),
  );
}

function rowTable({ t, locale }: Reader, form: Form, rows: ReturnRow[]): Content {
  return ruledTable(
    [
      { title: t('fields.name'), width: '*' },
      { title: t('fields.taxId'), width: 80 },
      { title: t('tax-returns.key'), width: 110 },
      { title: t('tax-returns.parts.base'), width: 66, numeric: true },
      {
        title: form === '190' ? t('tax-returns.parts.tax') : '',
        width: form === '190' ? 60 : 0,
        numeric: true,
      },
    ],
    rows.map((row) => [
      row.name,
      row.taxId ?? row.vatNumber ?? '',
      rowKindText(t, row),
      formatAmount(row.baseCents, locale),
      form === '190' ? formatAmount(row.taxCents, locale) : '',
    ]),
  );
}

export async function returnPdf(ctx: Context, key: ReturnKey, isRectifying: boolean): Promise<Attachment> {
  const reader = await readerOf(ctx);
  const { t } = reader;
  const {
    figures: { boxes, rows },
  } = await loadForDownload(ctx, key, isRectifying);
  const filed = isRectifying ? undefined : await loadFiled(ctx, key);
  const title = t('tax-returns.form', { form: key.form });
  const { taxId } = await loadSettings(ctx, organisation);
  const design = designOf(key);
  return renderPdf(ctx, {
    title: `${title} · ${periodName(key)}`,
    content: [
      await namedLetterhead(
        ctx,
        `${title} · ${periodName(key)}`,
        [t(`tax-returns.forms.${key.form}`), taxId].filter(Boolean).join(' · '),
      ),
      {
        text: filed
          ? t('tax-returns.filedOn', { date: formatDay(filed.filedOn) })
          : t('tax-returns.notFiled'),
        marginBottom: 8,
      },
      boxTable(reader, key.form, boxes),
      rows.length > 0 ? [heading(t('tax-returns.records')), rowTable(reader, key.form, rows)] : [],
      note(
        [
          t('tax-returns.forReview'),
          design.isOwn ? '' : t('tax-returns.otherDesign', { year: design.year }),
        ].join(' '),
      ),
    ],
  });
}
