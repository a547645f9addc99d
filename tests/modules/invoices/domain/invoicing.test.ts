import Big from 'big.js';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { balanceOf, daysOverdue } from '@modules/invoices/domain/balance';
import { addTotals, correctiveTotals } from '@modules/invoices/domain/correction';
import { invoiceTotals, lineAmount, reverseLines, splitFee } from '@modules/invoices/domain/totals';
import { EXEMPTIONS, VAT_RATES } from '@modules/invoices/domain/vat';

const line = (unitPriceCents: number, more = {}) => ({ quantity: 1, unitPriceCents, vatRate: 21, ...more });

describe('worked examples', () => {
  test('VAT is worked out once per rate, not per line', () => {
    expect(invoiceTotals([line(1003), line(1003), line(1003)])).toMatchObject({
      taxBaseCents: 3009,
      vatCents: 632,
      totalCents: 3641,
    });
  });

  test('half a cent rounds away from zero, where floats would round it down', () => {
    expect(invoiceTotals([line(2150)]).vatCents).toBe(452);
    expect(invoiceTotals([line(-2150)]).vatCents).toBe(-452);
    expect(lineAmount(line(27, { quantity: 37.5 }))).toBe(1013);
    expect(lineAmount(line(100, { quantity: 1.005 }))).toBe(101);
  });

  test('a discount is taken before the one rounding of its line', () => {
    // 0.5 × 0.25 × 90% = 0.1125; rounding 0.125 first would give 0.12.
    expect(lineAmount(line(25, { quantity: 0.5, discountRate: 10 }))).toBe(11);
  });

  test('rates and exemptions are kept apart, and the retention is on the whole base', () => {
    const lines = [line(5000, { exemption: 'exempt_education' }), line(1000, { vatRate: 4 }), line(10_000)];
    expect(invoiceTotals(lines, 15)).toEqual({
      vatBreakdown: [
        { vatRate: 21, exemption: null, baseCents: 10_000, vatCents: 2100 },
        { vatRate: 4, exemption: null, baseCents: 1000, vatCents: 40 },
        { vatRate: 0, exemption: 'exempt_education', baseCents: 5000, vatCents: 0 },
      ],
      taxBaseCents: 16_000,
      vatCents: 2140,
      retentionCents: 2400,
      totalCents: 15_740,
    });
  });

  test('correctives that each round up never return more VAT than was charged', () => {
    // 0.13 bears 0.03 of VAT, and each 0.03 of it rounds to 0.01: the fourth would be one too many.
    const documents = [invoiceTotals([line(13)])];
    for (let count = 0; count < 4; count += 1)
      documents.push(correctiveTotals([line(-3)], 0, addTotals(documents)));
    expect(documents.map(({ vatCents }) => vatCents)).toEqual([3, -1, -1, -1, 0]);
  });

  test('a fee with VAT included gives its base, or the two nearest fees that have one', () => {
    expect(splitFee(180_000, 21)).toEqual([{ baseCents: 148_760, vatCents: 31_240, feeCents: 180_000 }]);
    expect(splitFee(120_000, 21)).toEqual([
      { baseCents: 99_173, vatCents: 20_826, feeCents: 119_999 },
      { baseCents: 99_174, vatCents: 20_827, feeCents: 120_001 },
    ]);
  });

  test.each([
    [1000, 0, 0, 'issued', 1000],
    [1000, 0, 400, 'part_paid', 600],
    [1000, -600, 400, 'paid', 0],
    [1000, -1000, 0, 'corrected', 0],
    [1000, -1000, 400, 'refund_due', -400],
    [1000, 200, 1000, 'part_paid', 200],
    [0, 0, 0, 'paid', 0],
  ])(
    '%i, corrected by %i and paid %i, is %s',
    (totalCents, correctedCents, paidCents, status, outstandingCents) => {
      expect(balanceOf({ totalCents, correctedCents, paidCents })).toEqual({ status, outstandingCents });
    },
  );

  test('an invoice is overdue from the day after its due date, while something is owed', () => {
    const late = (today: string, outstandingCents = 1) =>
      daysOverdue({ dueDate: '2026-02-28', outstandingCents }, today);
    expect([late('2026-02-01'), late('2026-02-28'), late('2026-03-01'), late('2026-03-31', 0)]).toEqual([
      0, 0, 1, 0,
    ]);
  });
});

describe('for any invoice', () => {
  const RUNS = { seed: 1619, numRuns: 400 };
  const hundredths = fc.integer({ min: 0, max: 10_000 }).map((value) => value / 100);
  const anyLines = fc.array(
    fc.record({
      quantity: fc.integer({ min: -5_000_000, max: 5_000_000 }).map((value) => value / 10_000),
      unitPriceCents: fc.integer({ min: -1_000_000, max: 9_999_999 }),
      discountRate: fc.oneof(fc.constant(0), hundredths),
      vatRate: fc.constantFrom(...VAT_RATES),
      exemption: fc.oneof(fc.constant(null), fc.constant(null), fc.constantFrom(...EXEMPTIONS)),
    }),
    { minLength: 1, maxLength: 12 },
  );
  const cents = (value) => value.round(0, Big.roundHalfUp).toNumber() + 0;
  const add = (values) => values.reduce((total, value) => total + value, 0);

  test('the totals equal their parts, as decimal arithmetic gives them', () => {
    fc.assert(
      fc.property(anyLines, hundredths, (lines, retentionRate) => {
        const amountOf = ({ quantity, unitPriceCents, discountRate }) =>
          cents(Big(quantity).times(unitPriceCents).times(Big(100).minus(discountRate)).div(100));
        const taxedAt = (rate) =>
          add(lines.filter((each) => !each.exemption && each.vatRate === rate).map(amountOf));
        const taxBaseCents = add(lines.map(amountOf));
        const vatCents = add(VAT_RATES.map((rate) => cents(Big(taxedAt(rate)).times(rate).div(100))));
        const retentionCents = cents(Big(taxBaseCents).times(retentionRate).div(100));
        const { vatBreakdown, ...totals } = invoiceTotals(lines, retentionRate);
        expect(totals).toEqual({
          taxBaseCents,
          vatCents,
          retentionCents,
          totalCents: taxBaseCents + vatCents - retentionCents,
        });
        expect(add(vatBreakdown.map((group) => group.baseCents))).toBe(taxBaseCents);
        expect(add(vatBreakdown.map((group) => group.vatCents))).toBe(vatCents);
      }),
      RUNS,
    );
  });

  test('it and its full corrective add to zero, rate by rate, with no negative zero', () => {
    const amounts = ({ vatBreakdown, ...totals }) => [
      ...Object.values(totals),
      ...vatBreakdown.flatMap((group) => [group.baseCents, group.vatCents]),
    ];
    fc.assert(
      fc.property(anyLines, hundredths, (lines, rate) => {
        expect(amounts(invoiceTotals(reverseLines(lines), rate))).toEqual(
          amounts(invoiceTotals(lines, rate)).map((amount) => 0 - amount),
        );
      }),
      RUNS,
    );
  });

  test('cancelled line by line, it leaves no cent at any rate', () => {
    fc.assert(
      fc.property(anyLines, hundredths, (lines, rate) => {
        const documents = [invoiceTotals(lines, rate)];
        for (const each of reverseLines(lines))
          documents.push(correctiveTotals([each], rate, addTotals(documents)));
        const groups = documents.flatMap(({ vatBreakdown }) => vatBreakdown);
        for (const vatRate of VAT_RATES)
          expect(add(groups.filter((each) => each.vatRate === vatRate).map((each) => each.vatCents))).toBe(0);
        for (const name of ['retentionCents', 'totalCents'])
          expect(add(documents.map((each) => each[name]))).toBe(0);
      }),
      RUNS,
    );
  });

  test('a fee is split exactly whenever some base gives it', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 99_999_999 }), fc.constantFrom(...VAT_RATES), (fee, vatRate) => {
        const feeOf = (base) => base + cents(Big(base).times(vatRate).div(100));
        const near = Math.round(fee / (1 + vatRate / 100));
        const exists = [-3, -2, -1, 0, 1, 2, 3].some((step) => feeOf(near + step) === fee);
        expect(splitFee(fee, vatRate).map((split) => feeOf(split.baseCents))).toEqual(
          exists ? [fee] : [fee - 1, fee + 1],
        );
      }),
      RUNS,
    );
  });
});
