import { Radio } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { earlierPaymentWarning, payrolls } from '@modules/payrolls';
import { formatDay } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { useReader } from '@platform/web/runtime';
import type { PayablePayslip } from '../domain/payable';
import { transferAmount, type Pays } from '../domain/transfer-amount';
import { transfers } from '../resource';

interface PayslipDoubtsProps {
  payslip: PayablePayslip;
  pays?: Pays;
  disabled: boolean;
  onChoose: (pays: Pays) => void;
}

/** Why this payslip may have been paid already and, where a voided one was, the choice of how much to send. */
export function PayslipDoubts({ payslip, pays, disabled, onChoose }: PayslipDoubtsProps): ReactNode {
  const { t, locale } = useReader();
  const { name, amountCents, earlierPayment, oncePaidOn, overlappingId } = payslip;
  const warning = earlierPayment && earlierPaymentWarning(locale, name, earlierPayment, amountCents);
  const options = transfers.fields.lines.fields.pays.options.map((value) => ({
    value,
    label: optionLabel(t, transfers.name, 'pays', value),
    disabled: disabled || transferAmount(payslip, value) <= 0,
  }));
  return (
    <>
      {oncePaidOn && (
        <p className="payslip-doubt">
          {t('warnings.payslip_once_paid', { name, day: formatDay(oncePaidOn) })}
        </p>
      )}
      {overlappingId && (
        <p className="payslip-doubt">
          <Link className="payslip-obstacle" to={recordPath(payrolls, overlappingId)}>
            {t('transfers.overlapping')}
          </Link>
        </p>
      )}
      {warning && (
        <div role="group" aria-label={`${name}: ${t('transfers.fields.pays')}`}>
          <p className="payslip-doubt">{t(`warnings.${warning.code}`, { replace: warning.params })}</p>
          <Radio.Group
            name={`pays-${payslip.id}`}
            options={options}
            value={pays ?? null}
            onChange={({ target }) => onChoose(target.value as Pays)}
          />
        </div>
      )}
    </>
  );
}
