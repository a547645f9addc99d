import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import {
  columnLetter,
  DATE_ORDERS,
  DECIMAL_MARKS,
  ENCODINGS,
  EXISTING_CHOICES,
  type DateOrder,
  type DecimalMark,
  type Encoding,
  type ExistingChoice,
  type ImportChoices,
  type ImportColumn,
  type ImportReport,
} from '@platform/domain/spreadsheets/import-report';
import { fold } from '@platform/domain/text';
import { fieldLabel } from '@platform/domain/texts';

const HEADER_ROWS_OFFERED = 10;
const MAX_COLUMNS_WITH_EMPTY = 16;

const ENCODING_NAMES: Record<Encoding, string> = {
  'utf-8': 'UTF-8',
  'utf-16': 'UTF-16',
  'windows-1252': 'Windows',
  cp850: 'MS-DOS',
  macintosh: 'Macintosh',
};

interface ChoiceProps {
  label: string;
  hint?: string;
  value: string;
  options: (readonly [value: string, text: string])[];
  onChange: (value: string) => void;
}

/** The browser's own control: a file can have dozens of columns, and a phone shows it as a list. */
function Choice({ label, hint, value, options, onChange }: ChoiceProps): ReactNode {
  const id = useId();
  return (
    <div className="import-choice" data-empty={hint !== undefined && value === ''}>
      <label htmlFor={id}>{label}</label>
      <select id={id} value={value} onChange={({ target }) => onChange(target.value)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
      {hint && <small className="muted">{hint}</small>}
    </div>
  );
}

interface ImportColumnsProps {
  resource: Resource;
  report: ImportReport;
  choices: ImportChoices;
  disabled: boolean;
  onChange: (choices: ImportChoices) => void;
}

/** What the import does beyond creating records. */
export function ImportActions({
  report,
  choices,
  disabled,
  onChange,
}: Omit<ImportColumnsProps, 'resource'>): ReactNode {
  const { t } = useTranslation();
  const options = Object.entries(report.options);
  if (!report.canUpdate && options.length === 0) return null;
  return (
    <fieldset disabled={disabled} className="import-choices import-actions">
      {report.canUpdate && (
        <Choice
          label={t('spreadsheets.existingRows')}
          value={choices.existing ?? 'skip'}
          options={EXISTING_CHOICES.map((choice) => [choice, t(`spreadsheets.existing.${choice}`)])}
          onChange={(choice) => onChange({ ...choices, existing: choice as ExistingChoice })}
        />
      )}
      {options.map(([name, values]) => (
        <Choice
          key={name}
          label={t(`spreadsheets.options.${name}.label`)}
          value={choices.options?.[name] ?? values[0] ?? ''}
          options={values.map((value) => [
            value,
            t([`spreadsheets.options.${name}.${value}`, `options.${name}.${value}`]),
          ])}
          onChange={(value) => onChange({ ...choices, options: { ...choices.options, [name]: value } })}
        />
      ))}
    </fieldset>
  );
}

/** How the file was read. All of it can be corrected. */
export function ImportColumns({
  resource,
  report,
  choices,
  disabled,
  onChange,
}: ImportColumnsProps): ReactNode {
  const { t } = useTranslation();
  const { sheets, columns, problems } = report;
  const { mapping = {}, mappingByHeader = {} } = choices;
  const automatic = ['', t('spreadsheets.automatic')] as const;
  const sheetUnsettled = problems.some(({ code }) => code === 'import_several_sheets');
  const lastHeaderRow = Math.max(HEADER_ROWS_OFFERED, report.headerRow);

  // An address book has dozens of columns with nothing in them.
  const offered = columns
    .map((column, index) => ({ ...column, index }))
    .filter(({ sample }) => sample || columns.length <= MAX_COLUMNS_WITH_EMPTY);

  const chosenFor = ({ header, field }: ImportColumn, index: number): string | null | undefined =>
    index in mapping
      ? mapping[index]
      : Object.hasOwn(mappingByHeader, header)
        ? mappingByHeader[header]
        : field;

  /** The column that had the field gives it up, unless it only helps another. A choice follows its header if it can. */
  function assign(index: number, field: string): void {
    const next = { ...choices, mapping: { ...mapping }, mappingByHeader: { ...mappingByHeader } };
    columns.forEach((column, at) => {
      const { header, part } = column;
      const wasChosen = at in mapping || Object.hasOwn(mappingByHeader, header);
      if (at !== index && (!wasChosen || part || chosenFor(column, at) !== field)) return;
      const value = (at === index && field) || null;
      const namesakes = columns.filter((other) => fold(other.header) === fold(header));
      if (header && namesakes.length === 1 && !(at in mapping)) next.mappingByHeader[header] = value;
      else next.mapping[at] = value;
    });
    onChange(next);
  }

  return (
    <fieldset disabled={disabled}>
      <legend>{t('spreadsheets.columns')}</legend>
      <div className="import-choices">
        {offered.map(({ header, sample, index, ...column }) => (
          <Choice
            key={index}
            label={
              header
                ? `${columnLetter(index)} · ${header}`
                : t('spreadsheets.column', { letter: columnLetter(index) })
            }
            hint={sample}
            value={chosenFor({ ...column, header, sample }, index) ?? ''}
            options={[
              ['', t('spreadsheets.leaveOut')],
              ...report.fields.map((name) => [name, fieldLabel(t, resource.name, name)] as const),
            ]}
            onChange={(name) => assign(index, name)}
          />
        ))}
      </div>
      <div className="import-choices">
        {sheets.length > 1 && (
          <Choice
            label={t('spreadsheets.sheet')}
            value={choices.sheet ?? (sheetUnsettled ? '' : report.sheet)}
            options={[
              ...(sheetUnsettled ? [['', '…'] as const] : []),
              ...sheets.map((name) => [name, name] as const),
            ]}
            onChange={(sheet) => onChange({ ...choices, sheet, headerRow: undefined, mapping: undefined })}
          />
        )}
        <Choice
          label={t('spreadsheets.headerRow')}
          value={String(choices.headerRow ?? report.headerRow)}
          options={Array.from({ length: lastHeaderRow + 1 }, (_, row) => [
            String(row),
            row === 0 ? t('spreadsheets.noHeader') : t('spreadsheets.rowNumber', { row }),
          ])}
          onChange={(row) => onChange({ ...choices, headerRow: Number(row) })}
        />
        <Choice
          label={t('spreadsheets.dates')}
          value={choices.dateOrder ?? 'dayFirst'}
          options={DATE_ORDERS.map((order) => [order, t(`spreadsheets.dateOrder.${order}`)])}
          onChange={(order) => onChange({ ...choices, dateOrder: order as DateOrder })}
        />
        <Choice
          label={t('spreadsheets.decimals')}
          value={choices.decimalMark ?? ''}
          options={[
            automatic,
            ...DECIMAL_MARKS.map((mark) => [mark, t(`spreadsheets.decimalMark.${mark}`)] as const),
          ]}
          onChange={(mark) => onChange({ ...choices, decimalMark: (mark as DecimalMark) || undefined })}
        />
        {report.sheet === '' && (
          <Choice
            label={t('spreadsheets.encoding')}
            value={choices.encoding ?? ''}
            options={[automatic, ...ENCODINGS.map((name) => [name, ENCODING_NAMES[name]] as const)]}
            onChange={(name) => onChange({ ...choices, encoding: (name as Encoding) || undefined })}
          />
        )}
      </div>
    </fieldset>
  );
}
