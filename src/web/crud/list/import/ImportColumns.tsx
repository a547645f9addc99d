import { useId, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@domain/resource';
import { columnLetter, DATE_ORDERS, DECIMAL_MARKS } from '@domain/spreadsheets/import-report';
import type { DateOrder, DecimalMark, ImportChoices, ImportReport } from '@domain/spreadsheets/import-report';
import { fieldLabel } from '@domain/texts';

const HEADER_ROWS_OFFERED = 10;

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
  const { mapping = {}, ...settled } = choices;
  const automatic = ['', t('spreadsheets.automatic')] as const;
  const sheetUnsettled = problems.some(({ code }) => code === 'import_several_sheets');
  const lastHeaderRow = Math.max(HEADER_ROWS_OFFERED, report.headerRow);

  /** The column that had the field gives it up, unless it only adds the surnames or the tax ID. */
  function assign(index: number, field: string): void {
    const others = Object.entries(mapping).map(
      ([at, had]) => [at, had === field && !columns[Number(at)]?.part ? null : had] as const,
    );
    onChange({ ...settled, mapping: { ...Object.fromEntries(others), [index]: field || null } });
  }

  return (
    <fieldset disabled={disabled}>
      <legend>{t('spreadsheets.columns')}</legend>
      <div className="import-choices">
        {columns.map(({ header, field, sample }, index) => (
          <Choice
            key={index}
            label={
              header
                ? `${columnLetter(index)} · ${header}`
                : t('spreadsheets.column', { letter: columnLetter(index) })
            }
            hint={sample}
            value={(index in mapping ? mapping[index] : field) ?? ''}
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
            onChange={(sheet) => onChange({ sheet })}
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
      </div>
    </fieldset>
  );
}
