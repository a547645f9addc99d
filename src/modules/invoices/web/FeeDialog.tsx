import { Button } from 'antd';
import { useId, useState, type ReactNode } from 'react';
import { formatMoney, formatPercent, type Cents } from '@platform/domain/numbers';
import { FormDialog } from '@platform/web/crud/form/FormDialog';
import { NumberInput } from '@platform/web/crud/form/NumberInput';
import { useReader } from '@platform/web/runtime';
import { splitFee } from '../domain/totals';

interface FeeDialogProps {
  vatRate: number;
  onChoose: (baseCents: Cents) => void;
  onClose: () => void;
}

/** Works a line's price back from a fee that was agreed with VAT included. */
export function FeeDialog({ vatRate, onChoose, onClose }: FeeDialogProps): ReactNode {
  const { t, locale } = useReader();
  const id = useId();
  const [feeCents, setFeeCents] = useState<number | null>(null);
  const splits = feeCents ? splitFee(feeCents, vatRate) : [];
  const money = (cents: Cents): string => formatMoney(cents, locale);
  return (
    <FormDialog title={t('invoices.fee.title')} onCancel={onClose} width={440}>
      <div className="invoice-fee">
        <label htmlFor={id}>{t('invoices.fee.amount', { rate: formatPercent(vatRate, locale) })}</label>
        <NumberInput id={id} kind="money" value={feeCents} onChange={setFeeCents} />
        <p className="muted" role="status">
          {splits.length > 1 ? t('invoices.fee.noExactBase') : t('invoices.fee.help')}
        </p>
        {splits.map((split) => (
          <Button
            key={split.baseCents}
            type={splits.length === 1 ? 'primary' : 'default'}
            onClick={() => {
              onChoose(split.baseCents);
              onClose();
            }}
          >
            {t('invoices.fee.use', {
              base: money(split.baseCents),
              vat: money(split.vatCents),
              fee: money(split.feeCents),
            })}
          </Button>
        ))}
      </div>
    </FormDialog>
  );
}
