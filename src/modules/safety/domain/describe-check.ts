import type { TFunction } from 'i18next';
import { formatDay } from '@platform/domain/dates';
import type { Check, Requirement } from './readiness';

export const requirementName = (t: TFunction, { kind, name }: Requirement): string =>
  t(`options.${kind}.${name}`);

/** The same words on the booking's page and in the pack. */
export function describeCheck(t: TFunction, { state, paper }: Check): string {
  if (!paper) return t('safety.checks.missing');
  if (state === 'late') return t('safety.checks.late', { date: formatDay(paper.from) });
  if (!paper.expiresOn) return t('safety.checks.valid');
  const date = formatDay(paper.expiresOn);
  return state === 'valid' ? t('safety.checks.validUntil', { date }) : t('safety.checks.expired', { date });
}
