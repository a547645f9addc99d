import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { useRuntime } from '@platform/web/runtime';
import { MONEY_STAGES, type MoneyStanding } from '../domain/money';
import './paperwork.css';

/** The bar repeats what the sentence says, so screen readers skip it. */
export function MoneyTrack({
  standing,
  heading,
}: {
  standing: MoneyStanding;
  heading?: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  const { stage, day, netCents, isFreelance, path, invoicedCents = 0, chargeCents = 0 } = standing;

  const date = day && formatDay(day);
  const part = { amount: formatMoney(invoicedCents, locale), charge: formatMoney(chargeCents, locale) };
  return (
    <div className="money-track">
      <div className="money-heading">
        {heading}
        {netCents !== undefined && path && (
          <Link to={path} className="figure">
            {formatMoney(netCents, locale)}
          </Link>
        )}
      </div>
      <div className="money-bar" aria-hidden>
        {MONEY_STAGES.slice(1).map((each) => (
          <span key={each} data-reached={standing.reached.includes(each)}>
            {t(`bookings.money.marks.${each}`)}
          </span>
        ))}
      </div>
      <p className="muted">
        {t(`bookings.money.stages.${stage}`, part)}
        {date &&
          ` ${stage === 'paid' ? t('bookings.money.paidOn', { date }) : t('bookings.money.dueOn', { date })}`}
        {standing.remindedOn &&
          ` ${t('bookings.money.remindedOn', { date: formatDay(standing.remindedOn) })}`}
        {isFreelance && stage === 'approved' && ` ${t('bookings.money.invoiceIt')}`}
      </p>
    </div>
  );
}
