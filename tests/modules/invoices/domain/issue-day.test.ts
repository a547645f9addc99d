import { expect, test } from 'vitest';
import { proposedDates } from '@modules/invoices/domain/issue-day';

const [JOB, DRAFTED, TODAY] = ['2026-09-12', '2026-09-16', '2026-09-25'];

test.each([
  [DRAFTED, null, true, { date: TODAY, serviceDate: DRAFTED }],
  [DRAFTED, JOB, true, { date: TODAY, serviceDate: JOB }],
  [DRAFTED, null, false, { date: DRAFTED, serviceDate: null }],
  [null, null, true, { date: TODAY, serviceDate: null }],
])('a draft dated %s, served on %s, reported at once: %s', (date, serviceDate, mustBeToday, expected) => {
  expect(proposedDates({ date, serviceDate }, { today: TODAY, mustBeToday })).toEqual(expected);
});
