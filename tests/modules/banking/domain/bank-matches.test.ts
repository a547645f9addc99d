import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { gatherEvidence } from '@modules/banking/domain/match-evidence';
import { proposeMatches } from '@modules/banking/domain/propose-matches';

const propose = (credits, invoices) => proposeMatches(gatherEvidence(credits, invoices));

const TOWN = { producerId: 1, payerName: 'Concello de Vilaexemplo', payerTaxId: 'P9999901C' };
const OTHER_TOWN = { producerId: 2, payerName: 'Concello de Ribafinxida', payerTaxId: 'P9999902A' };
const MILL = { producerId: 3, payerName: 'Muíño Producións, S.L.', payerTaxId: 'B99999039' };

const OPEN = [
  [1, TOWN, 121_000],
  [2, TOWN, 60_500],
  [3, TOWN, 30_000],
  [12, MILL, 121_000],
  [20, OTHER_TOWN, 77_700],
].map(([id, payer, dueCents]) => ({
  id,
  code: `F2026-${String(id).padStart(4, '0')}`,
  date: '2026-09-01',
  dueCents,
  ...payer,
}));

function proposed(...credits) {
  const numbered = credits.map(([amountCents, description, date = '2026-10-01'], id) => ({
    id,
    date,
    amountCents,
    description,
  }));
  const proposals = propose(numbered, OPEN);
  return numbered.map(({ id }) => {
    const { shares = [], clues = [] } = proposals.get(id) ?? {};
    return [...shares.map(({ invoice, amountCents }) => `${invoice.id}:${amountCents}`), ...clues].join(' ');
  });
}

test.each([
  [121_000, 'MUINO PRODUCIONS SL FRA F2026-0012', '12:121000 code amount payer'],
  [121_000, 'PAGO F 2026/12', '12:121000 code amount'],
  [121_000, 'f20260012', '12:121000 code amount'],
  [121_000, 'FRA.2026-0012', '12:121000 code amount'],
  [50_000, 'A CUENTA F2026-0012', '12:50000 code'],
  [125_000, 'F2026-0012', '12:121000 code'],
  [151_000, 'F2026-0003 Y F2026-0012', '3:30000 12:121000 code amount'],
  [121_000, 'TRANSF CONCELLO DE VILAEXEMPLO', '1:121000 amount payer'],
  [121_000, 'ORDENANTE B99999039', '12:121000 amount payer'],
  [181_500, 'CONCELLO VILAEXEMPLO', '1:121000 2:60500 amount payer'],
  [77_700, 'INGRESO', '20:77700 amount'],
  [20_000, 'MUIÑO PRODUCIONS', '12:20000 payer'],
  // Two invoices of that amount; another payer's amount; another council; a longer number; a month.
  [121_000, 'INGRESO', ''],
  [77_700, 'CONCELLO DE VILAEXEMPLO', ''],
  [10_000, 'CONCELLO DE OUTRAVILA', ''],
  [10_000, 'F2026-00120', ''],
  [10_000, 'CUOTA 2026-12', ''],
])('%i with "%s" proposes "%s"', (cents, text, expected) =>
  expect(proposed([cents, text])).toEqual([expected]),
);

describe('when several series share a number', () => {
  const SOCIETY = { producerId: 4, payerName: 'Asociación Cultural O Lousado', payerTaxId: null };
  const SHARED = [
    ['B2026-0001', '2026-03-01', 12_100, MILL],
    ['C2026-0001', '2026-04-01', 24_200, MILL],
    ['A2026-0001', '2026-05-01', 121_000, SOCIETY],
    ['OB2026-0001', '2026-06-01', 5_000, TOWN],
  ].map(([code, date, dueCents, payer], id) => ({ id, code, date, dueCents, ...payer }));
  const sharesOf = (amountCents: number, description: string, open = SHARED) =>
    (propose([{ id: 1, date: '2026-10-01', amountCents, description }], open).get(1)?.shares ?? []).map(
      (share) => `${share.invoice.code}:${share.amountCents}`,
    );

  test.each([
    [50_000, 'ASOCIACION CULTURAL O LOUSADO A CUENTA FRA A2026-0001', ['A2026-0001:50000']],
    [12_100, 'FRA A 2026-0001', ['A2026-0001:12100']],
    [12_100, 'FRA OB 2026-0001', ['OB2026-0001:5000']],
    [50_000, 'ASOCIACION CULTURAL O LOUSADO FRA 2026-0001', ['A2026-0001:50000']],
    [24_200, 'FRA2026-0001', ['C2026-0001:24200']],
    [50_000, 'FRA 2026-0001', []],
  ])('%i with "%s" proposes %j', (cents, text, expected) => expect(sharesOf(cents, text)).toEqual(expected));

  test("the code of a settled invoice does not pay another customer's", () => {
    for (const text of ['FRA A2026-0001', 'FRA A 2026/0001'])
      expect(sharesOf(5_000, text, SHARED.slice(0, 1))).toEqual([]);
  });
});

test('money that came before an invoice existed goes to it only if it names it', () => {
  expect(proposed([77_700, 'RIBAFINXIDA CONCELLO', '2026-08-01'])).toEqual(['']);
  expect(proposed([77_700, 'F2026-0020', '2026-08-01'])).toEqual(['20:77700 code amount']);
});

test('a guess by amount gives way to a later credit that names the invoice', () => {
  expect(proposed([77_700, 'INGRESO'], [77_700, 'F2026-0020'])).toEqual(['', '20:77700 code amount']);
});

test('proposals never spend more than a credit, nor pay an invoice more than it is owed', () => {
  const credit = fc.tuple(
    fc.oneof(fc.constantFrom(121_000, 60_500, 181_500), fc.integer({ min: 1, max: 300_000 })),
    fc.subarray(
      OPEN.flatMap(({ code, payerName }) => [code, payerName]),
      { maxLength: 3 },
    ),
  );
  fc.assert(
    fc.property(fc.array(credit, { maxLength: 8 }), (some) => {
      const credits = some.map(([amountCents, words], id) => ({
        id,
        date: '2026-10-01',
        amountCents,
        description: words.join(' '),
      }));
      const owed = new Map(OPEN.map((invoice) => [invoice, invoice.dueCents]));
      for (const [id, { shares }] of propose(credits, OPEN)) {
        expect(
          shares.reduce((left, share) => left - share.amountCents, credits[id].amountCents),
        ).toBeGreaterThanOrEqual(0);
        for (const { invoice, amountCents } of shares) owed.set(invoice, owed.get(invoice) - amountCents);
      }
      expect(Math.min(...owed.values())).toBeGreaterThanOrEqual(0);
    }),
    { seed: 43, numRuns: 300 },
  );
});
