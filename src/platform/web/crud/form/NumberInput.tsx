import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import type { NumberField } from '@platform/domain/fields';
import { formatAmount, formatNumber, parseCents, parseNumber } from '@platform/domain/numbers';
import { useRuntime } from '../../runtime';
import type { ControlProps } from './control';

const UNITS: Partial<Record<NumberField['kind'], string>> = { money: '€', percent: '%' };

/** antd's own misreads `1.250,50`. Text that is no number becomes NaN, which the field's rule refuses. */
export function NumberInput({
  kind,
  value,
  onChange,
  ...rest
}: ControlProps<number> & { kind: NumberField['kind'] }): ReactNode {
  const { locale } = useRuntime();
  const [typed, setTyped] = useState<string>();
  const [format, parse] = kind === 'money' ? [formatAmount, parseCents] : [formatNumber, parseNumber];
  const read = (text: string): number | null =>
    text.trim() === '' ? null : (parse(text, locale) ?? Number.NaN);
  const isTyping = typed !== undefined && Object.is(read(typed), value ?? null);
  const settled = typeof value === 'number' && !Number.isNaN(value) ? format(value, locale) : '';
  return (
    <Input
      {...rest}
      className="number-input"
      inputMode={kind === 'integer' ? 'numeric' : 'decimal'}
      autoComplete="off"
      suffix={UNITS[kind]}
      value={isTyping ? typed : settled}
      onChange={({ target }) => {
        setTyped(target.value);
        onChange?.(read(target.value));
      }}
      onBlur={() => !Number.isNaN(value) && setTyped(undefined)}
    />
  );
}
