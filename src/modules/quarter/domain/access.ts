import type { Ability } from '@platform/domain/ability';

/** The sums cover every invoice and payslip, so they are for those who may read them all. */
export const mayReadQuarter = (ability: Ability): boolean =>
  ['invoices', 'payrolls'].every((name) =>
    ability.rulesFor('read', name).some(({ conditions, fields }) => !conditions && !fields),
  );
