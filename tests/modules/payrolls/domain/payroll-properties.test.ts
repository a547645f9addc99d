import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { EMPLOYMENT_TYPES } from '@modules/rate-tables/domain/terms';
import { divideCharge } from '@modules/settlements/domain/settlement';
import { CONTRIBUTION_GROUPS } from '@modules/users/domain/employment';
import { allocate } from '@platform/domain/money';
import { DAY, outcome, pay, TERMS } from '@support/payroll';

const SEEDED = { seed: 20261003, numRuns: 300 };

const total = (values) => values.reduce((a, b) => a + b, 0);

describe('for any input', () => {
  const work = fc.record({
    contractType: fc.constantFrom('artistic', 'artistic', ...EMPLOYMENT_TYPES),
    contributionGroup: fc.constantFrom(...CONTRIBUTION_GROUPS),
    days: fc.oneof(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 31 })),
    irpfRate: fc.integer({ min: 0, max: 45_00 }).map((rate) => rate / 100),
  });
  const cents = (max) => fc.noBias(fc.integer({ min: 0, max }));
  const day = fc.constantFrom('2025-05-05', DAY);

  test('a payslip equals its parts', () => {
    fc.assert(
      fc.property(work, cents(12_000_00), day, (work, grossCents, day) => {
        const slip = outcome(() => pay(work, { grossCents }, { day }));
        fc.pre(!slip.refused);
        const { contributions } = slip.breakdown;
        expect(slip.netCents + slip.irpfCents + total(contributions.map((each) => each.workerCents))).toBe(
          grossCents,
        );
        expect(grossCents + total(contributions.map((each) => each.employerCents))).toBe(
          slip.companyCostCents,
        );
        for (const { baseCents, employerRate, employerCents } of contributions.filter(
          (each) => each.baseCents,
        ))
          expect(Math.abs((baseCents * employerRate) / 100 - employerCents)).toBeLessThan(0.500001);
      }),
      SEEDED,
    );
  });

  test('the solver answers the largest gross whose cost fits', () => {
    fc.assert(
      fc.property(
        work,
        fc.oneof(cents(2500_00), cents(15_000_00)),
        cents(3000_00),
        (work, budget, further) => {
          const slip = outcome(() => pay(work, { companyCostCents: budget }));
          fc.pre(!slip.refused && budget > 0);
          const costOf = (grossCents) => pay({ ...work, irpfRate: 0 }, { grossCents }).companyCostCents;
          expect(costOf(slip.grossCents) + slip.leftoverCents).toBe(budget);
          expect(slip.leftoverCents).toBeGreaterThanOrEqual(0);
          for (const more of [1, 2, 3, 1 + further])
            expect(costOf(slip.grossCents + more)).toBeGreaterThan(budget);
        },
      ),
      SEEDED,
    );
  });

  test('a split loses nothing and gives each within a cent of their due', () => {
    const weights = fc.array(fc.integer({ min: 0, max: 1000_0000 }), { minLength: 1, maxLength: 12 });
    fc.assert(
      fc.property(cents(1_000_000_00), weights, (amount, weights) => {
        fc.pre(total(weights) > 0);
        const parts = allocate(
          amount,
          weights.map((weight) => weight / 10_000),
        );
        expect(total(parts)).toBe(amount);
        parts.forEach((part, index) =>
          expect(Math.abs(part - (amount * weights[index]) / total(weights))).toBeLessThan(1),
        );
      }),
      SEEDED,
    );
  });

  test('a settlement adds up to its charge', () => {
    const sharer = fc.record({
      share: fc.constantFrom(0.5, 1, 1, 1.25, 2),
      exemptCents: cents(200_00),
      taxableCents: cents(30_00),
      work: fc.option(work),
    });
    const charge = fc.record({
      chargeCents: cents(30_000_00),
      commissionRate: fc.integer({ min: 0, max: 20_00 }).map((rate) => rate / 100),
      minimumCommissionCents: cents(100_00),
    });
    fc.assert(
      fc.property(
        charge,
        fc.array(sharer, { minLength: 1, maxLength: 6 }),
        cents(300_00),
        (charge, sharers, costs) => {
          const division = outcome(() => divideCharge(TERMS, DAY, charge, sharers, costs));
          fc.pre(!division.refused);
          const paidOut = division.shares.map(
            ({ netCents, pay }) =>
              netCents +
              (pay
                ? pay.irpfCents +
                  pay.workerContributionsCents +
                  pay.employerContributionsCents +
                  pay.leftoverCents
                : 0),
          );
          expect(division.commissionCents + costs + total(paidOut)).toBe(charge.chargeCents);
        },
      ),
      { ...SEEDED, numRuns: 150 },
    );
  });
});
