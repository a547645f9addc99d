import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import type { bookings } from '@modules/bookings';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import type { ApiRecord } from '@platform/domain/resource';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Panel } from '@platform/web/layout/Page';
import { StepMark } from '@platform/web/layout/StepMark';
import { useReader } from '@platform/web/runtime';
import type { Step } from '../domain/checklist';
import { RestOfCharge } from './RestOfCharge';

type Booking = ApiRecord<typeof bookings>;

export function StepDetail({
  step: { detail, values: { cents = 0, chargeCents = 0, day, ...values } = {} },
}: {
  step: Step;
}): ReactNode {
  const { t, locale } = useReader();
  const replace = {
    ...values,
    amount: formatMoney(cents, locale),
    charge: formatMoney(chargeCents, locale),
    date: day && formatDay(day),
  };
  return <div className="muted">{t(`bookings.checklist.details.${detail}`, { replace })}</div>;
}

function StepLine({ booking, step, isNext }: { booking: Booking; step: Step; isNext: boolean }): ReactNode {
  const { t } = useTranslation();
  const { name, state, next } = step;
  const title = t(`bookings.checklist.steps.${name}`);
  return (
    <li data-state={state} aria-label={title}>
      <StepMark state={state} />
      <div>
        <strong>{next?.verb === 'open' ? <Link to={next.path}>{title}</Link> : title}</strong>
        <StepDetail step={step} />
        {step.offersRest && <RestOfCharge booking={booking} />}
      </div>
      {next && next.verb !== 'open' && (
        <LinkButton to={next.path} type={isNext ? 'primary' : 'default'}>
          {t(`bookings.checklist.verbs.${next.verb}`)}
        </LinkButton>
      )}
    </li>
  );
}

export function Checklist({ booking, steps }: { booking: Booking; steps: Step[] }): ReactNode {
  const { t } = useTranslation();
  const needed = steps.filter(({ state }) => state !== 'needless');
  const done = needed.filter(({ state }) => state === 'done').length;
  const firstToDo = steps.find(({ next }) => next && next.verb !== 'open');
  return (
    <Panel
      title={t('bookings.checklist.title')}
      actions={<span className="muted">{t('bookings.checklist.count', { done, total: needed.length })}</span>}
    >
      <ol className="checklist">
        {steps.map((step) => (
          <StepLine key={step.name} booking={booking} step={step} isNext={step === firstToDo} />
        ))}
      </ol>
    </Panel>
  );
}
