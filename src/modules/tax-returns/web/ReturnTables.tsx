import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { QUARTERS } from '@platform/domain/quarters';
import { DataTable, inPagesOf, type DataColumn } from '@platform/web/layout/DataTable';
import { DownloadLink } from '@platform/web/layout/DownloadLink';
import { useReader } from '@platform/web/runtime';
import { boxText, FORM_LINES, lineText, rowKindText, type FormLine } from '../domain/boxes';
import { returnPath, shiftReturn, type Form, type TaxReturn } from '../domain/tax-return';
import type { Source } from './DocumentsDialog';
import './tax-returns.css';

interface TableProps {
  taxReturn: TaxReturn;
  onOpen: (source: Source) => void;
}

export function BoxTable({ taxReturn, onOpen }: TableProps): ReactNode {
  const reader = useReader();
  const { t, locale } = reader;
  const { form, boxes, difference } = taxReturn;

  function cellOf(line: FormLine, box: FormLine['tax']): ReactNode {
    if (!box) return null;
    const { number, of } = box;
    const [text, now] = [boxes, difference?.boxes ?? boxes].map((each) => boxText(box, each[number], locale));
    const title = `${t('tax-returns.box', { number })} · ${lineText(reader, line)}`;
    const source = number === '110' && returnPath(shiftReturn(taxReturn, -1));
    const plain = source ? <Link to={source}>{text}</Link> : text;
    return (
      <span className="tax-box figure" data-box={number}>
        <span className="tax-box-number">{number}</span>
        {of && boxes[number] ? (
          <button
            type="button"
            className="link-button"
            title={title}
            onClick={() => onOpen({ title, box: number })}
          >
            {text}
          </button>
        ) : (
          plain
        )}
        {now !== text && <span className="tax-box-now">→ {now}</span>}
      </span>
    );
  }

  const parts = (['count', 'base', 'tax'] as const).filter((part) =>
    FORM_LINES[form].some((line) => line[part]),
  );
  return (
    <DataTable<FormLine>
      className="lead-column"
      rows={FORM_LINES[form]}
      rowClassName={({ isTotal }) => (isTotal ? 'tax-total' : '')}
      columns={[
        { title: t('fields.concept'), cell: (line) => lineText(reader, line) },
        ...parts.map((part): DataColumn<FormLine> => ({
          title: t(`tax-returns.parts.${part}`),
          align: 'right',
          cell: (line) => cellOf(line, line[part]),
        })),
      ]}
    />
  );
}

type Listed = TaxReturn['rows'][number];

function CertificateButton({ path, year }: Pick<Listed, 'path'> & { year: number }): ReactNode {
  const party = path.split('/').slice(-2).join('/');
  return (
    <DownloadLink path={`/api/${party}/certificate`} query={{ year }}>
      PDF
    </DownloadLink>
  );
}

export function RowTable({ taxReturn: { form, year, rows }, onOpen }: TableProps): ReactNode {
  const { t } = useTranslation();
  const extra: Partial<Record<Form, DataColumn<Listed>[]>> = {
    190: [
      { title: t('tax-returns.parts.tax'), cents: ({ taxCents }) => taxCents },
      {
        title: t('tax-returns.certificate.short'),
        cell: ({ path }) => <CertificateButton path={path} year={year} />,
      },
    ],
    347: QUARTERS.map((quarter) => ({
      title: `${quarter}T`,
      cents: ({ quarterCents }) => quarterCents[quarter - 1] ?? 0,
    })),
  };
  return (
    <DataTable<Listed>
      className="lead-column"
      rows={rows}
      pagination={inPagesOf(25)}
      columns={[
        {
          title: t('fields.name'),
          cell: ({ id, name }) => (
            <button type="button" className="link-button" onClick={() => onOpen({ title: name, row: id })}>
              {name}
            </button>
          ),
        },
        { title: t('fields.taxId'), cell: ({ taxId, vatNumber }) => taxId ?? vatNumber },
        { title: t('tax-returns.key'), cell: (row) => rowKindText(t, row) },
        { title: t('tax-returns.parts.base'), cents: ({ baseCents }) => baseCents },
        ...(extra[form] ?? []),
      ]}
    />
  );
}
