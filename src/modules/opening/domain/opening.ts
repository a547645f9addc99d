import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { dayAt, type Day } from '@platform/domain/dates';
import type { Values } from '@platform/domain/fields';
import { defineSettings } from '@platform/domain/resource';

export const MOVING_IN_PATH = '/moving-in';

export const mayMoveIn = (ability: Ability): boolean => ability.can('manage', ADMINISTRATION);

export const OPENING_FIELDS = {
  /** The last day that was kept elsewhere. The opening balances are those at its end. */
  openingDay: { kind: 'date', past: true },
  /** Box 110 of that year's first form 303, which form 390 needs. */
  yearVatCreditCents: { kind: 'money', default: 0 },
} as const;

/** It has no tab among the settings, as a new day means posting the documents again. */
export const opening = defineSettings({
  name: 'opening',
  fields: { ...OPENING_FIELDS, isFinished: { kind: 'boolean' } },
  heldByLongWork: ['openingDay'],
});

export type Opening = Values<typeof opening.fields>;

/** How far one step of moving in has come. */
export interface OpeningStep {
  name: string;
  /** The page with what it has brought in. */
  path: string;
  count: number;
  isDone: boolean;
}

/** Whether the opening balances take in what happened on that day. */
export const isInOpening = (openingDay: Day | null, day: Day): boolean =>
  openingDay !== null && day <= openingDay;

/**
 * The same for a document. One that is made here after the opening day, and not copied, is news to the earlier books
 * whatever date it bears.
 */
export const isBroughtIn = (
  openingDay: Day | null,
  { date, madeHereAt }: { date: Day; madeHereAt?: string | null },
  timeZone: string,
): boolean =>
  isInOpening(openingDay, date) &&
  (!madeHereAt || isInOpening(openingDay, dayAt(new Date(madeHereAt), timeZone)));
