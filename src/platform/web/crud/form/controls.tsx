import { useAbility } from '@casl/react';
import { Checkbox, Form, Input, Select } from 'antd';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readableFields, type Ability } from '@platform/domain/ability';
import { COUNTRY_CODES, countryName, countryNamed } from '@platform/domain/countries';
import type {
  AnyValues,
  ByKind,
  ChoiceField,
  FileField,
  NumberField,
  ReferenceField,
} from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import { fold, searchTerms, sortKey } from '@platform/domain/text';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { useRuntime } from '../../runtime';
import type { ControlProps } from './control';
import { DayInput } from './DayInput';
import { FileInput } from './FileInput';
import { knownLabelOf, useFormScope } from './form-scope';
import { NumberInput } from './NumberInput';
import { ReferencePicker } from './ReferencePicker';

type Props<F, Value> = ControlProps<Value> & { field: F; name: string };

/** antd copies this onto the box around a select too, where the attribute is not allowed. */
const NOT_ON_THE_BOX = { 'aria-required': undefined };

const matchesLabel = (typed: string, option?: { label: string }): boolean =>
  searchTerms(typed).every((term) => fold(option?.label ?? '').includes(term));

function ChoiceControl({ field, name, value, onChange, ...rest }: Props<ChoiceField, string>): ReactNode {
  const { t } = useTranslation();
  const { owner } = useFormScope();
  return (
    <Select<string, { value: string; label: string }>
      {...rest}
      {...NOT_ON_THE_BOX}
      showSearch
      virtual={false}
      allowClear={!field.required && !field.default}
      filterOption={matchesLabel}
      options={field.options.map((option) => ({ value: option, label: optionLabel(t, owner, name, option) }))}
      value={value ?? undefined}
      onChange={(option?: string) => onChange?.(option ?? null)}
    />
  );
}

/** Stores the ISO code. Stored text that names no country is shown as it is, until one is picked. */
function CountryControl({ value, onChange, ...rest }: ControlProps<string>): ReactNode {
  const { locale } = useRuntime();
  return (
    <Select<string, { value: string; label: string }>
      {...rest}
      {...NOT_ON_THE_BOX}
      showSearch
      allowClear
      virtual={false}
      placeholder={countryName('ES', locale)}
      options={COUNTRY_CODES.map((code) => ({ value: code, label: countryName(code, locale) }))}
      filterOption={(typed, option) => matchesLabel(typed, option) || option?.value === countryNamed(typed)}
      filterSort={(a, b, { searchValue }) => {
        const rank = ({ value: code, label }: typeof a): string =>
          code === countryNamed(searchValue) ? '' : sortKey(label);
        return rank(a) < rank(b) ? -1 : 1;
      }}
      value={value ? (countryNamed(value) ?? value) : undefined}
      onChange={(code?: string) => onChange?.(code ?? null)}
    />
  );
}

function ReferenceControl({ field, name, ...rest }: Props<ReferenceField, number>): ReactNode {
  const scope = useFormScope();
  // The server refuses a filter on a field that the account may not read.
  const readable = readableFields(useAbility<Ability>(), resourceNamed(field.to));
  const filters = Form.useWatch((values: AnyValues) => {
    const resolved = Object.entries(field.where ?? {})
      .map(([key, value]) => [key, value.startsWith('$') ? values[value.slice(1)] : value] as const)
      .filter(([key, value]) => value && (key === 'view' || key.replace(/[._].*/, '') in readable));
    return Object.fromEntries(resolved) as Record<string, string>;
  });
  return (
    <ReferencePicker
      {...rest}
      {...NOT_ON_THE_BOX}
      to={field.to}
      filters={filters}
      knownLabel={knownLabelOf(scope, name, rest.value)}
    />
  );
}

function FileControl({ field, name, ...rest }: Props<FileField, number>): ReactNode {
  return (
    <FileInput {...rest} accept={field.accept} knownLabel={knownLabelOf(useFormScope(), name, rest.value)} />
  );
}

function BooleanControl({ name, id, value, onChange }: ControlProps<boolean> & { name: string }): ReactNode {
  const { t } = useTranslation();
  return (
    <Checkbox id={id} checked={Boolean(value)} onChange={({ target }) => onChange?.(target.checked)}>
      {fieldLabel(t, useFormScope().owner, name)}
    </Checkbox>
  );
}

const code = (): ReactElement => <Input autoComplete="off" spellCheck={false} />;
const number = ({ kind }: NumberField): ReactElement => <NumberInput kind={kind} />;
const none = (): null => null;

/** The input for each kind of field. Child rows have their own editor, and the server alone writes the rest. */
export const CONTROLS: ByKind<ReactElement | null, [name: string]> = {
  text: ({ format }) => (format === 'country' ? <CountryControl /> : <Input autoComplete="off" />),
  longText: () => <Input.TextArea rows={3} />,
  markdown: () => <Input.TextArea rows={10} />,
  email: () => <Input inputMode="email" autoComplete="off" autoCapitalize="none" />,
  url: () => <Input inputMode="url" autoComplete="off" placeholder="https://" />,
  phone: () => <Input type="tel" autoComplete="off" />,
  taxId: code,
  iban: code,
  postalCode: code,
  time: () => <Input type="time" />,
  integer: number,
  decimal: number,
  money: number,
  percent: number,
  date: ({ past }) => <DayInput keepInvalid past={past} />,
  boolean: (_, name) => <BooleanControl name={name} />,
  choice: (field, name) => <ChoiceControl field={field} name={name} />,
  reference: (field, name) => <ReferenceControl field={field} name={name} />,
  file: (field, name) => <FileControl field={field} name={name} />,
  timestamp: none,
  rows: none,
  json: none,
};
