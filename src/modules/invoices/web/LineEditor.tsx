import { CalculatorOutlined, DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form, Input, Select } from 'antd';
import { useState, type ReactNode } from 'react';
import { initialValues } from '@platform/domain/fields';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { formatMoney, formatPercent } from '@platform/domain/numbers';
import { optionLabel } from '@platform/domain/texts';
import type { ControlProps } from '@platform/web/crud/form/control';
import { FieldInput } from '@platform/web/crud/form/FieldInputs';
import { useTypedField } from '@platform/web/crud/form/use-typed';
import { Tooltip } from '@platform/web/layout/Tooltip';
import { useReader } from '@platform/web/runtime';
import { lineAmount } from '../domain/totals';
import { DEFAULT_VAT_RATE, EXEMPTIONS, VAT_RATES, type Exemption } from '../domain/vat';
import { invoices } from '../resource';
import { FeeDialog } from './FeeDialog';
import type { TypedLine } from './invoice';
import { asPriced } from './typed-values';

const LINE_FIELDS = invoices.fields.lines.fields;

interface VatSelectProps extends ControlProps<number> {
  exemption?: Exemption | null;
  onExemption: (exemption: Exemption | null) => void;
}

/** One choice for two fields: a line has either a rate or a reason for bearing no VAT. */
function VatSelect({ value, onChange, exemption, onExemption, ...rest }: VatSelectProps): ReactNode {
  const { t, locale } = useReader();
  const rate = value ?? DEFAULT_VAT_RATE;
  return (
    <Select<number | Exemption>
      {...rest}
      virtual={false}
      popupMatchSelectWidth={false}
      placement="bottomRight"
      value={exemption ?? rate}
      options={[
        ...[...new Set([...VAT_RATES, rate])].map((each) => ({
          value: each,
          label: formatPercent(each, locale),
        })),
        ...EXEMPTIONS.map((each) => ({
          value: each,
          label: optionLabel(t, invoices.name, 'exemption', each),
        })),
      ]}
      onChange={(chosen) => {
        onExemption(typeof chosen === 'number' ? null : chosen);
        onChange?.(typeof chosen === 'number' ? chosen : 0);
      }}
    />
  );
}

function IconButton(props: { label: string; icon: ReactNode; onClick: () => void }): ReactNode {
  return (
    <Tooltip title={props.label}>
      <Button type="text" icon={props.icon} aria-label={props.label} onClick={props.onClick} />
    </Tooltip>
  );
}

function LineInputs({
  row,
  line,
  onRemove,
}: {
  row: number;
  line: TypedLine;
  onRemove?: () => void;
}): ReactNode {
  const { t, locale } = useReader();
  const form = Form.useFormInstance();
  const [askingFee, setAskingFee] = useState(false);
  const set = (values: TypedLine): void =>
    Object.entries(values).forEach(([name, value]) => form.setFieldValue(['lines', row, name], value));
  const priced = asPriced(line);
  // An invoice for a project, and for no single booking, may bill several of its dates.
  const [projectId, bookingId] = [useTypedField<number>('projectId'), useTypedField<number>('bookingId')];
  const isPerDate = projectId && !bookingId;
  return (
    <div className="invoice-line" role="group" aria-label={t('invoices.editor.line', { row: row + 1 })}>
      <Form.Item
        name={[row, 'description']}
        label={t('fields.description')}
        rules={[{ required: true, whitespace: true, message: t('errors.required') }]}
      >
        <Input.TextArea rows={1} />
      </Form.Item>
      <FieldInput row={row} name="quantity" field={LINE_FIELDS.quantity} />
      <FieldInput row={row} name="unitPriceCents" field={LINE_FIELDS.unitPriceCents} />
      <FieldInput row={row} name="discountRate" field={LINE_FIELDS.discountRate} />
      <Form.Item name={[row, 'vatRate']} label={t('invoices.fields.vatCents')}>
        <VatSelect exemption={line.exemption} onExemption={(exemption) => set({ exemption })} />
      </Form.Item>
      <Form.Item name={[row, 'exemption']} noStyle>
        <Input type="hidden" />
      </Form.Item>
      <div className="invoice-line-end">
        <strong className="figure">{formatMoney(lineAmount(priced), locale)}</strong>
        <IconButton
          label={t('invoices.fee.title')}
          icon={<CalculatorOutlined aria-hidden />}
          onClick={() => setAskingFee(true)}
        />
        {onRemove && (
          <IconButton
            label={t('form.removeRow', { row: row + 1 })}
            icon={<DeleteOutlined aria-hidden />}
            onClick={onRemove}
          />
        )}
      </div>
      <div className="invoice-line-date" hidden={!line.bookingId && !isPerDate}>
        <FieldInput row={row} name="bookingId" field={LINE_FIELDS.bookingId} />
      </div>
      {askingFee && (
        <FeeDialog
          vatRate={priced.vatRate}
          onChoose={(unitPriceCents) => set({ unitPriceCents, quantity: 1, discountRate: 0 })}
          onClose={() => setAskingFee(false)}
        />
      )}
    </div>
  );
}

export function LineEditor(): ReactNode {
  const { t } = useReader();
  const lines = useTypedField<TypedLine[]>('lines') ?? [];
  const { vatRate = DEFAULT_VAT_RATE, exemption = null } = lines.at(-1) ?? {};
  return (
    <fieldset className="rows-input">
      <legend>{t('invoices.fields.lines')}</legend>
      <Form.List name="lines">
        {(rows, { add, remove }, { errors }) => (
          <>
            {rows.map(({ key, name }) => (
              <LineInputs
                key={key}
                row={name}
                line={lines[name] ?? {}}
                onRemove={rows.length > 1 ? () => remove(name) : undefined}
              />
            ))}
            {rows.length < MAX_CHILD_ROWS && (
              <Button
                type="dashed"
                icon={<PlusOutlined aria-hidden />}
                onClick={() => add({ ...initialValues(LINE_FIELDS), vatRate, exemption })}
              >
                {t('invoices.editor.addLine')}
              </Button>
            )}
            <Form.ErrorList className="field-errors" errors={errors} />
          </>
        )}
      </Form.List>
    </fieldset>
  );
}
