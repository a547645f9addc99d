import { describe, expect, test } from 'vitest';
import { completePeriod } from '@modules/payrolls/domain/period';
import { OFFICIAL_TABLES } from '@modules/rate-tables/domain/official-tables';
import { commissionOn } from '@modules/settlements/domain/settlement';
import { simulate } from '@modules/settlements/domain/simulation';
import { splitTrip } from '@modules/trips/domain/trip';
import { allocate } from '@platform/domain/money';
import { DAY, outcome, pay, TERMS } from '@support/payroll';

const ARTIST = { contractType: 'artistic', contributionGroup: '3', days: 1, irpfRate: 2 };
const STAFF = { contractType: 'permanent', contributionGroup: '5', days: 30, irpfRate: 12 };

const side = ({ breakdown }, who) =>
  Object.fromEntries(
    breakdown.contributions.filter((each) => each[who]).map((each) => [each.concept, each[who]]),
  );

describe('a payslip', () => {
  test('of an artist for one day at 180.00 has each contribution rounded on its own', () => {
    const slip = pay(ARTIST, { grossCents: 180_00 });
    expect(slip).toMatchObject({ netCents: 164_61, companyCostCents: 240_03, irpfCents: 3_60 });
    expect(side(slip, 'workerCents')).toEqual({ common: 8_46, unemployment: 2_88, training: 18, equity: 27 });
    expect(side(slip, 'employerCents')).toEqual({
      ...{ common: 42_48, unemployment: 12_06, fogasa: 36 },
      ...{ training: 1_08, equity: 1_35, accidents: 2_70 },
    });
  });

  test.each([
    [340_00, 1, 340_00],
    [577_00, 1, 340_00],
    [577_01, 1, 428_00],
    [1038_00, 1, 428_00],
    [1038_01, 1, 511_00],
    [1737_00, 1, 511_00],
    [1737_01, 1, 678_60],
    [1154_00, 2, 680_00],
    [1154_01, 2, 856_00],
    [8000_00, 20, 5101_20],
  ])('of an artist paid %i cents for %i days has a base of %i', (grossCents, days, base) => {
    expect(pay({ ...ARTIST, days }, { grossCents }).contributionBaseCents).toBe(base);
  });

  test('contributes on the minimum bases when pay is below them, and says so', () => {
    // Group 1: 66.31 a day for common contingencies and MEI, 47.48 for the rest.
    const slip = pay({ ...ARTIST, contributionGroup: '1' }, { grossCents: 40_00 });
    expect(side(slip, 'workerCents')).toEqual({ common: 3_12, equity: 10, unemployment: 76, training: 5 });
    expect(slip.breakdown.notices).toEqual(['below_minimum_wage', 'pay_below_minimum_base']);
  });

  test('above the maximum base pays solidarity by slices', () => {
    // 510.12 at 0.19%, 2,040.48 at 0.21% and 348.20 at 0.24%.
    const slip = pay(STAFF, { grossCents: 8000_00 });
    const slices = slip.breakdown.contributions.filter(({ concept }) => concept === 'solidarity');
    expect(slip.contributionBaseCents).toBe(5101_20);
    expect(
      slices.map(({ baseCents, workerCents, employerCents }) => [baseCents, workerCents, employerCents]),
    ).toEqual([
      [510_12, 97, 4_90],
      [2040_48, 4_29, 21_22],
      [348_20, 84, 4_25],
    ]);
  });

  test('in the general scheme has its limits prorated by days', () => {
    const base = (work, grossCents) => pay({ ...STAFF, ...work }, { grossCents }).contributionBaseCents;
    expect(base({ days: 10 }, 3000_00)).toBe(1700_40);
    expect(base({ days: 10 }, 300_00)).toBe(474_80);
    expect(base({ days: 31 }, 1000_00)).toBe(1424_40);
    expect(base({ days: 31, contributionGroup: '9' }, 1000_00)).toBe(1471_88);
  });

  test('carries the surcharge only on a fixed-term contract of under 30 days', () => {
    const surcharge = (work, day?) =>
      side(pay({ ...STAFF, ...work }, { grossCents: 1500_00 }, { day }), 'employerCents').surcharge;
    expect(surcharge({ contractType: 'fixed_term', days: 29 })).toBe(33_62);
    expect(surcharge({ contractType: 'fixed_term', days: 29 }, '2025-06-01')).toBe(32_60);
    expect(surcharge({ contractType: 'fixed_term', days: 30 })).toBeUndefined();
    expect(surcharge({ contractType: 'fixed_term', days: 5, surchargeExempt: true })).toBeUndefined();
    expect(surcharge({ contractType: 'artistic', days: 5 })).toBeUndefined();
  });

  test('leaves FOGASA out for those whom the organisation exempts', () => {
    const fogasa = (contractType, fogasaExemption) =>
      side(pay({ ...STAFF, contractType }, { grossCents: 2000_00 }, { fogasaExemption }), 'employerCents')
        .fogasa;
    expect([fogasa('member', 'nobody'), fogasa('permanent', 'members')]).toEqual([4_00, 4_00]);
    expect([fogasa('member', 'members'), fogasa('permanent', 'everyone')]).toEqual([undefined, undefined]);
  });

  test('uses the table of its day, the newest after that, and none before the oldest', () => {
    const on = (day) => outcome(() => pay(ARTIST, { grossCents: 560_00 }, { day }));
    expect(on('2025-12-31')).toMatchObject({ contributionBaseCents: 412_00, breakdown: { notices: [] } });
    expect(on('2026-01-01')).toMatchObject({ contributionBaseCents: 340_00, breakdown: { notices: [] } });
    expect(on('2027-01-01').breakdown).toMatchObject({
      ratesFrom: '2027-01-01',
      notices: ['rates_provisional'],
    });
    expect(on('2028-01-01').breakdown).toMatchObject({
      ratesFrom: '2027-01-01',
      notices: ['rates_outdated'],
    });
    expect(on('2024-12-31')).toEqual({ refused: { date: 'no_rate_table' } });
  });

  test('is refused where the deductions would be more than the pay', () => {
    const refused = { refused: { amount: 'pay_below_contributions' } };
    expect(outcome(() => pay(ARTIST, { grossCents: 1_00 }))).toEqual(refused);
    expect(outcome(() => pay(ARTIST, { companyCostCents: 10_00 }))).toEqual(refused);
  });
});

describe('a period', () => {
  const complete = (typed) =>
    outcome(() =>
      Object.values(
        completePeriod({ date: '2026-02-27', periodStart: null, periodEnd: null, days: null, ...typed }),
      ),
    );
  test.each([
    [{ contractType: 'artistic' }, ['2026-02-27', '2026-02-27', 1]],
    [{ contractType: 'artistic', days: 3 }, ['2026-02-25', '2026-02-27', 3]],
    [{ contractType: 'permanent' }, ['2026-02-01', '2026-02-28', 30]],
    [{ contractType: 'permanent', periodStart: '2026-02-10' }, ['2026-02-10', '2026-02-28', 19]],
    [{ contractType: 'permanent', periodEnd: '2026-02-10' }, ['2026-02-01', '2026-02-10', 10]],
    [{ contractType: 'fixed_term', periodStart: '2026-02-10', days: 5 }, ['2026-02-10', '2026-02-14', 5]],
    [
      { contractType: 'member', periodStart: '2026-01-01', periodEnd: '2026-01-31' },
      ['2026-01-01', '2026-01-31', 30],
    ],
    [
      { contractType: 'artistic', periodStart: '2026-02-01', periodEnd: '2026-02-28' },
      { refused: { days: 'required' } },
    ],
    [
      { contractType: 'artistic', periodStart: '2026-02-01', periodEnd: '2026-02-02', days: 3 },
      { refused: { days: 'more_days_than_pay_period' } },
    ],
    [
      { contractType: 'member', periodStart: '2026-01-01', periodEnd: '2026-02-01' },
      { refused: { periodEnd: 'period_too_long' } },
    ],
  ])('given as %j is %j', (typed, expected) => expect(complete(typed)).toEqual(expected));
});

describe('a trip', () => {
  const split = (claim) => {
    const { exemptCents, taxableCents } = splitTrip({ startDate: DAY, ...claim }, OFFICIAL_TABLES[0]);
    return [exemptCents, taxableCents];
  };
  test.each([
    [{ mealsCents: 40_00 }, [26_67, 13_33]],
    [{ mealsCents: 60_00, overnight: true }, [53_34, 6_66]],
    [{ mealsCents: 60_00, abroad: true }, [48_08, 11_92]],
    [{ mealsCents: 150_00, overnight: true, endDate: '2026-10-05' }, [133_35, 16_65]],
    [{ mealsCents: 150_00, overnight: true, abroad: true, endDate: '2026-10-04' }, [139_43, 10_57]],
    [{ km: 180, tollsCents: 12_40, lodgingCents: 70_00 }, [129_20, 0]],
    [{ km: 37.5, kmRateCents: 27 }, [9_75, 38]],
    [{ km: 100, kmRateCents: 19, mealsCents: 30_00 }, [45_67, 3_33]],
  ])('of %j is exempt and taxable by %j', (claim, expected) => expect(split(claim)).toEqual(expected));
});

test('100.00 among three is 33.34, 33.33 and 33.33', () => {
  expect(allocate(100_00, [1, 1, 1])).toEqual([33_34, 33_33, 33_33]);
});

test('the commission is its percentage or its minimum, and never more than the charge', () => {
  const on = (chargeCents) => commissionOn({ chargeCents, commissionRate: 5, minimumCommissionCents: 15_00 });
  expect([on(1800_00), on(100_00), on(10_00), on(300_10)]).toEqual([90_00, 15_00, 10_00, 15_01]);
});

describe('the simulator', () => {
  const terms = { ...TERMS, commissionRate: 5, minimumCommissionCents: 0 };
  const ask = (typed) =>
    simulate(terms, { ...ARTIST, startFrom: 'charge', amountCents: 1800_00, people: 3, date: DAY, ...typed });

  test('answers for one of several equal shares', () => {
    expect(ask({ expensesCents: 139_21 }).pay).toMatchObject({ grossCents: 410_21, netCents: 379_74 });
    expect(ask({ startFrom: 'gross', amountCents: 180_00, people: null }).pay.netCents).toBe(164_61);
  });

  test.each([
    [{ amountCents: null }, 'amountCents', 'required'],
    [{ amountCents: Number.NaN }, 'amountCents', 'invalid_number'],
    [{ people: 0 }, 'people', 'too_small'],
    [{ days: 1.5 }, 'days', 'too_many_decimals'],
    [{ date: null }, 'date', 'invalid_date'],
    [{ date: '2020-01-01' }, 'date', 'no_rate_table'],
    [{ expensesCents: 1800_00 }, 'amountCents', 'expenses_exceed_charge'],
  ])('says what is wrong with %j', (typed, field, problem) => expect(ask(typed)).toEqual({ field, problem }));
});
