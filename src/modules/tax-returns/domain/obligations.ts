import { addDays, type Day } from '@platform/domain/dates';
import { firstDayOf, monthOf, shiftMonth } from '@platform/domain/months';
import type { Quarter } from '@platform/domain/quarters';
import type { TaxSettings } from '../settings';
import { FORMS, isQuarterly, periodOfReturn, type Form, type ReturnKey } from './tax-return';

/** The returns that would be wrong under each regime that Tramoia does not cover. */
const NOT_COVERED: Record<TaxSettings['regime'], readonly Form[]> = {
  general: [],
  pro_rata: ['303', '390'],
  cash_basis: ['303', '390', '347'],
  canary: ['303', '390', '347', '349'],
  basque: FORMS,
  navarre: FORMS,
};

export const isCovered = ({ regime }: TaxSettings, form: Form): boolean =>
  !NOT_COVERED[regime].includes(form);

export function dueOn(settings: TaxSettings, key: ReturnKey): Day {
  const month = monthOf(addDays(periodOfReturn(key).to, 1));
  const inJanuary = { 111: settings.lastWithholdingDueDay, 190: settings.yearlyWithholdingDueDay }[
    key.form as string
  ];
  const nth = (day: number, of = month): Day => addDays(firstDayOf(of), day - 1);
  if (key.form === '347') return nth(settings.thirdPartyDueDay, shiftMonth(month, 1));
  return nth(month.endsWith('-01') ? (inJanuary ?? settings.lastVatDueDay) : settings.quarterDueDay);
}

/** The returns that follow a quarter: its own, and after the fourth, the year's. */
export const returnsAfter = ({ year, quarter }: Quarter): ReturnKey[] =>
  FORMS.filter((form) => isQuarterly(form) || quarter === 4).map((form) => ({
    form,
    year,
    quarter: isQuarterly(form) ? quarter : null,
  }));
