import { DeleteOutlined, PlusOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import type { ReactNode } from 'react';
import { formatDay } from '@platform/domain/dates';
import type { AnyValues } from '@platform/domain/fields';
import { formatMoney } from '@platform/domain/numbers';
import { FieldInput } from '@platform/web/crud/form/FieldInputs';
import { FieldsDialog } from '@platform/web/crud/form/FieldsDialog';
import { useReader } from '@platform/web/runtime';
import type { Credit } from '../domain/match-evidence';
import type { Proposal } from '../domain/propose-matches';
import { bankMovements } from '../resources/bank-movements';
import { OpenInvoicePicker, type InvoiceOption } from './OpenInvoicePicker';
import './bank-statements.css';

const { input } = bankMovements.actions.confirm;

function SharesInput({ known }: { known: InvoiceOption[] }): ReactNode {
  const { t } = useReader();
  const { amountCents, ifTyped } = input.payments.fields;
  return (
    <Form.List name="payments">
      {(rows, { add, remove }) => (
        <div className="rows-input">
          {rows.map(({ key, name }) => (
            <div key={key} className="rows-input-row credit-share">
              <Form.Item
                name={[name, 'invoiceId']}
                label={t('bank-movements.fields.invoiceId')}
                rules={[{ required: true, message: t('errors.required') }]}
              >
                <OpenInvoicePicker known={known} />
              </Form.Item>
              <FieldInput name="amountCents" field={amountCents} row={name} />
              <FieldInput name="ifTyped" field={ifTyped} row={name} />
              <Button
                type="text"
                icon={<DeleteOutlined aria-hidden />}
                aria-label={t('form.removeRow', { row: name + 1 })}
                disabled={rows.length === 1}
                onClick={() => remove(name)}
              />
            </div>
          ))}
          <Button type="dashed" icon={<PlusOutlined aria-hidden />} onClick={() => add({ ifTyped: 'same' })}>
            {t('bank-movements.addRow.payments')}
          </Button>
        </div>
      )}
    </Form.List>
  );
}

interface ConfirmDialogProps {
  credit: Credit;
  shares?: Proposal['shares'];
  onConfirm: (input: AnyValues) => Promise<void>;
  onClose: () => void;
}

/** Spreads a credit over invoices by hand. */
export function ConfirmDialog({ credit, shares, onConfirm, onClose }: ConfirmDialogProps): ReactNode {
  const { t, locale } = useReader();
  const rows = shares?.map(({ invoice, amountCents }) => ({ invoiceId: invoice.id, amountCents }));
  const payments = (rows ?? [{ amountCents: credit.amountCents }]).map((row) => ({
    ...row,
    ifTyped: 'same',
  }));
  const known = shares?.map(({ invoice }) => ({
    value: invoice.id,
    label: `${invoice.code} · ${invoice.payerName}`,
  }));
  return (
    <FieldsDialog
      width={680}
      title={`${formatMoney(credit.amountCents, locale)} · ${formatDay(credit.date)}`}
      intro={credit.description}
      owner={bankMovements.name}
      fields={input}
      record={{ payments }}
      submitLabel={t('bank-movements.actions.confirm.label')}
      onSave={onConfirm}
      onClose={onClose}
    >
      <SharesInput known={known ?? []} />
    </FieldsDialog>
  );
}
