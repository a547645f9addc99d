import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { findTable } from '@modules/rate-tables';
import { usePayTerms } from '@modules/rate-tables/web';
import { isDay } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import { formatMoney } from '@platform/domain/numbers';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { MoreFields } from '@platform/web/crud/form/MoreFields';
import { useTyped } from '@platform/web/crud/form/use-typed';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { useReader } from '@platform/web/runtime';
import { mealsLimit, splitTrip, type Claim } from '../domain/trip';
import type { trips } from '../resource';
import { ReceiptsInput } from './ReceiptsInput';

type Typed = Partial<Values<typeof trips.fields>>;

const usable = (typed?: number | null): number | null =>
  typeof typed === 'number' && typed >= 0 && typed < 1e9 ? typed : null;

/** What cannot be read yet counts as blank. */
function claimOf(typed: Typed, today: string): Claim {
  const startDate = typed.startDate && isDay(typed.startDate) ? typed.startDate : today;
  return {
    startDate,
    endDate: typed.endDate && isDay(typed.endDate) && typed.endDate > startDate ? typed.endDate : null,
    km: usable(typed.km),
    kmRateCents: usable(typed.kmRateCents),
    tollsCents: usable(typed.tollsCents),
    lodgingCents: usable(typed.lodgingCents),
    mealsCents: usable(typed.mealsCents),
    overnight: Boolean(typed.overnight),
    abroad: Boolean(typed.abroad),
  };
}

function RunningSplit(): ReactNode {
  const { t, locale } = useReader();
  const typed = useTyped<Typed>();
  const terms = usePayTerms().data?.data;
  const claim = terms && claimOf(typed, terms.today);
  const table = claim && findTable(terms, claim.startDate);
  if (!table) return null;
  const split = splitTrip(claim, table);
  const limits = {
    km: formatMoney(table.kmCents, locale),
    meals: formatMoney(mealsLimit(claim, table), locale),
  };
  return (
    <div className="pay-running" role="status">
      <KeyFigures
        figures={(['totalCents', 'exemptCents', 'taxableCents'] as const).map((name) => [
          t(`trips.fields.${name}`),
          split[name],
        ])}
      />
      <p className="muted pay-note">{t('trips.limits', limits)}</p>
    </div>
  );
}

export function TripInputs(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <InputGroup
        title={t('trips.sections.journey')}
        names={['travellerId', 'bookingId', 'origin', 'destination', 'startDate', 'endDate', 'overnight']}
      />
      <InputGroup
        title={t('trips.sections.expenses')}
        names={['km', 'tollsCents', 'mealsCents', 'lodgingCents']}
      />
      <ReceiptsInput />
      <MoreFields names={['abroad', 'kmRateCents', 'notes']} />
      <RunningSplit />
    </>
  );
}
