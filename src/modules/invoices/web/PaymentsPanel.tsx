import { DeleteOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { useCustomMutation } from '@refinedev/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { isOffered, type Ability } from '@platform/domain/ability';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { optionLabel } from '@platform/domain/texts';
import { FieldsDialog } from '@platform/web/crud/form/FieldsDialog';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { invoices } from '../resource';
import { Sums } from './InvoiceTotals';
import type { Invoice } from './invoice';

function UndoButton({
  invoice,
  payment,
  text,
}: {
  invoice: Invoice;
  payment: number;
  text: string;
}): ReactNode {
  const { t } = useReader();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const [asking, setAsking] = useState(false);
  const label = t('invoices.actions.undo-payment.label');

  async function undo(): Promise<void> {
    // The version guards the payment's number: someone else may have changed the list meanwhile.
    await mutateAsync({
      url: `${sourceOf(invoices.name, invoice)}/undo-payment`,
      method: 'post',
      values: {
        payment,
        version: invoice.version,
      },
    });
    showSuccess(runtime, t('invoices.actions.undo-payment.done'));
  }
  return (
    <>
      <Button
        type="text"
        size="small"
        icon={<DeleteOutlined aria-hidden />}
        aria-label={`${label}: ${text}`}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <FieldsDialog
          title={label}
          intro={t('invoices.balance.undoConfirm', { payment: text })}
          owner={invoices.name}
          fields={{}}
          onSave={undo}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}

/** From the invoice's total down to what is still owed, and the payments behind it. */
export function PaymentsPanel({ invoice }: { invoice: Invoice }): ReactNode {
  const { t, locale } = useReader();
  const canUndo = isOffered(useAbility<Ability>(), 'undo-payment', invoices, invoice);
  const { totalCents, correctedCents, paidCents, outstandingCents, daysOverdue, payments } = invoice;
  const left =
    outstandingCents < 0 ? t('invoices.options.status.refund_due') : t('invoices.fields.outstandingCents');
  const lines = [
    { label: t('invoices.fields.totalCents'), cents: totalCents },
    ...(correctedCents ? [{ label: t('invoices.fields.correctedCents'), cents: correctedCents }] : []),
    { label: t('invoices.fields.paidCents'), cents: 0 - paidCents },
    ...(invoice.writtenOffOn
      ? [
          {
            label: `${t('invoices.fields.writtenOffOn')} ${formatDay(invoice.writtenOffOn)}`,
            cents: paidCents - totalCents - correctedCents,
          },
        ]
      : []),
    { label: left, cents: Math.abs(outstandingCents), isTotal: true },
  ];
  return (
    <Panel
      title={t('invoices.fields.payments')}
      actions={
        daysOverdue ? (
          <Badge value="overdue">{t('invoices.state.overdue', { count: daysOverdue })}</Badge>
        ) : null
      }
    >
      <Sums lines={lines} />
      {payments.length > 0 && (
        <ul className="invoice-items">
          {payments.map(({ id, date, amountCents, method, reference, bankMovementId }, index) => (
            <li key={id}>
              <span>
                {formatDay(date)} · {optionLabel(t, invoices.name, 'method', method)}
                {reference && <small>{reference}</small>}
                {bankMovementId && <small>{t('bank-movements.inStatement')}</small>}
              </span>
              <span className="figure">{formatMoney(amountCents, locale)}</span>
              {canUndo && (
                <UndoButton
                  invoice={invoice}
                  payment={index + 1}
                  text={`${formatMoney(amountCents, locale)}, ${formatDay(date)}`}
                />
              )}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
