import fc from 'fast-check';
import { expect, test } from 'vitest';
import { proposeMatches } from '@domain/banking/propose-matches';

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
  const proposals = proposeMatches(numbered, OPEN);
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
      for (const [id, { shares }] of proposeMatches(credits, OPEN)) {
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
