import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form, type FormRule } from 'antd';
import type { TFunction } from 'i18next';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isDay } from '@platform/domain/dates';
import {
  byKind,
  initialValues,
  isEmptyValue,
  isWritable,
  type Field,
  type RowsField,
  type TextField,
} from '@platform/domain/fields';
import { findResource } from '@platform/domain/registry';
import { fieldLabel } from '@platform/domain/texts';
import { Tooltip } from '../../layout/Tooltip';
import { useIsInUse } from '../../runtime';
import { CONTROLS } from './controls';
import { useFormScope } from './form-scope';

const WIDE_KINDS: Field['kind'][] = ['longText', 'markdown', 'boolean'];

/** Only what can be told at once. The server checks the rest, and its errors land beside the same inputs. */
function ruleFor(t: TFunction, field: Field): FormRule {
  function problemWith(value: unknown): string | undefined {
    if (Number.isNaN(value)) return field.kind === 'file' ? t('form.uploading') : t('errors.invalid_number');
    if (isEmptyValue(typeof value === 'string' ? value.trim() : value))
      return field.required ? t('errors.required') : undefined;
    if (field.kind === 'date' && !isDay(String(value))) return t('errors.invalid_date');
    return field.kind === 'email' && !String(value).includes('@') ? t('errors.invalid_email') : undefined;
  }
  return {
    required: field.required,
    validator(_, value: unknown) {
      const problem = problemWith(value);
      return problem ? Promise.reject(new Error(problem)) : Promise.resolve();
    },
  };
}

function TemplateHint({
  placeholders = [],
  usualText,
}: Pick<TextField, 'placeholders' | 'usualText'>): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      {t('form.placeholders', { names: placeholders.map((each) => `{${each}}`).join(' ') })}
      {usualText && (
        <details>
          <summary>{t('form.usualText')}</summary>
          <p className="paragraphs">{t(usualText)}</p>
        </details>
      )}
    </>
  );
}

/** One labelled input. `row` is the index of the child row that it belongs to. */
export function FieldInput({ name, field, row }: { name: string; field: Field; row?: number }): ReactNode {
  const { t, i18n } = useTranslation();
  const { owner } = useFormScope();
  const control = byKind(CONTROLS, field, name);
  const hint = `${owner}.hints.${name}`;
  if (!control || !isWritable(field)) return null;
  const templateHint = 'placeholders' in field ? <TemplateHint {...field} /> : undefined;
  return (
    <Form.Item
      name={row === undefined ? name : [row, name]}
      label={field.kind === 'boolean' ? undefined : fieldLabel(t, owner, name)}
      className={`field-${field.kind}${WIDE_KINDS.includes(field.kind) ? ' field-wide' : ''}`}
      extra={templateHint ?? (row === undefined && i18n.exists(hint) ? t(hint) : undefined)}
      rules={[ruleFor(t, field)]}
    >
      {control}
    </Form.Item>
  );
}

export function RowsInput({ name, field }: { name: string; field: RowsField }): ReactNode {
  const { t, i18n } = useTranslation();
  const { owner } = useFormScope();
  const hint = `${owner}.hints.${name}`;
  return (
    <fieldset className="rows-input field-wide">
      <legend>{fieldLabel(t, owner, name)}</legend>
      {i18n.exists(hint) && <p className="muted">{t(hint)}</p>}
      <Form.List name={name} rules={[ruleFor(t, field) as { validator: () => Promise<void> }]}>
        {(rows, { add, remove }, { errors }) => (
          <>
            {rows.map((row) => (
              <div key={row.key} className="rows-input-row">
                {Object.entries(field.fields).map(([child, childField]) => (
                  <FieldInput key={child} name={child} field={childField} row={row.name} />
                ))}
                <Tooltip title={t('form.removeRow', { row: row.name + 1 })}>
                  <Button
                    type="text"
                    icon={<DeleteOutlined aria-hidden />}
                    aria-label={t('form.removeRow', { row: row.name + 1 })}
                    onClick={() => remove(row.name)}
                  />
                </Tooltip>
              </div>
            ))}
            <Button
              type="dashed"
              icon={<PlusOutlined aria-hidden />}
              onClick={() => add(initialValues(field.fields))}
            >
              {t([`${owner}.addRow.${name}`, 'form.addRow'])}
            </Button>
            <Form.ErrorList className="field-errors" errors={errors} />
          </>
        )}
      </Form.List>
    </fieldset>
  );
}

/** A field is not asked for while it is empty and could only point into a module that is switched off. */
export function useIsAsked(): (name: string, field: Field) => boolean {
  const form = Form.useFormInstance();
  const { record } = useFormScope();
  const isInUse = useIsInUse();
  const isOff = (field: Field): boolean =>
    field.kind === 'rows'
      ? Object.values(field.fields).every(isOff)
      : field.kind === 'reference' && !isInUse(findResource(field.to)?.path);
  return (name, field) =>
    isWritable(field) && !(isOff(field) && isEmptyValue(form.getFieldValue(name) ?? record[name]));
}

/** The inputs for these fields of the form, or for all. A field that the account may not write is left out. */
export function FieldInputs({ names }: { names?: readonly string[] }): ReactNode {
  const { fields } = useFormScope();
  const isAsked = useIsAsked();
  return (
    <div className="field-grid">
      {(names ?? Object.keys(fields)).map((name) => {
        const field = fields[name];
        if (!field || !isAsked(name, field)) return null;
        return field.kind === 'rows' ? (
          <RowsInput key={name} name={name} field={field} />
        ) : (
          <FieldInput key={name} name={name} field={field} />
        );
      })}
    </div>
  );
}
