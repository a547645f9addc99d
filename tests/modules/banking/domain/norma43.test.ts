import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { newMovements } from '@modules/banking/domain/new-movements';
import { readNorma43 } from '@modules/banking/domain/norma43';
import { AppError } from '@platform/domain/errors';
import { spanishIban } from '@platform/domain/spanish-iban';
import { accountLines, closed, norma43 } from '@support/norma43';
import { officialPath } from '@support/official-files';

const sample = (context, name: string) =>
  readFileSync(officialPath(context, `samples/norma43/${name}`), 'latin1');
const movementsIn = (text: string) => readNorma43(text).statements.flatMap(({ movements }) => movements);

function refusal(text: string) {
  try {
    readNorma43(text);
  } catch (error) {
    if (!(error instanceof AppError)) throw error;
    return [error.errorCode, error.details.params.line];
  }
}

const MOVEMENTS = [
  ['2026-10-01', 121_000, 'TRANSF. CONCELLO'],
  ['2026-10-02', -350, 'COMISION'],
];
const LINES = norma43(MOVEMENTS).trimEnd().split('\r\n');

/** The file with `text` written over one line from this position on. */
const damaged = (line: number, position: number, text: string) =>
  LINES.with(
    line - 1,
    LINES[line - 1].slice(0, position - 1) + text + LINES[line - 1].slice(position - 1 + text.length),
  ).join('\n');

test('the valid public sample gives its published totals', (context) => {
  const { statements } = readNorma43(sample(context, 'sergief-movements.n43'));
  expect(statements).toMatchObject([
    { openingCents: 246_343, debitCents: 66_184, creditCents: 50_000, closingCents: 230_159 },
  ]);
  const amounts = statements[0].movements.map(({ amountCents }) => amountCents);
  expect([amounts.filter((cents) => cents < 0).length, amounts.filter((cents) => cents > 0).length]).toEqual([
    15, 1,
  ]);
});

test('the invalid public sample is refused at its closing record', (context) => {
  expect(refusal(sample(context, 'sequra-example1.n43'))).toEqual(['statement_totals_differ', 10]);
});

test('reads several accounts, an overdraft, and a text that runs on over two records', () => {
  const text = `${'PAGO '.repeat(14)}FACTURA F2026-0012`;
  const overdrawn = { account: '210008130123456789', opening: -5_000 };
  const file = closed([
    ...accountLines(MOVEMENTS),
    ...accountLines([['2026-10-03', 2_000, text]], overdrawn),
  ]);
  const { statements, miscounted } = readNorma43(file);
  expect(miscounted).toBe(false);
  expect(statements.map(({ closingCents }) => closingCents)).toEqual([220_650, -3_000]);
  expect(statements[1].movements).toEqual([
    {
      date: '2026-10-03',
      valueDate: '2026-10-03',
      amountCents: 2_000,
      balanceCents: -3_000,
      description: text,
    },
  ]);
  expect(statements.map(({ account }) => spanishIban(account))).toEqual([
    'ES9121000418450200051332',
    'ES7921000813610123456789',
  ]);
});

test.each([
  ['trimmed lines ending in LF', LINES.map((line) => line.trimEnd()).join('\n')],
  ['no line ends', LINES.join('')],
  ["DOS's end mark and blank lines", `\r\n${LINES.join('\r\n')}\r\n\r\n\u001a`],
  ['a file header', ['002100261002', ...LINES].join('\n')],
  ['an amount in its original currency', LINES.toSpliced(3, 0, '240184000000000130000').join('\n')],
])('takes a file with %s', (_, text) => {
  expect(movementsIn(text).map(({ amountCents, description }) => [amountCents, description])).toEqual([
    [121_000, 'TRANSF. CONCELLO'],
    [-350, 'COMISION'],
  ]);
});

test('a wrong count of lines is noted, not refused', () => {
  expect(readNorma43(damaged(7, 21, '000099')).miscounted).toBe(true);
});

test.each([
  ['statement_not_norma43', 1, 'Fecha;Concepto;Importe\n01/10/2026;Pago;12,00'],
  ['statement_not_norma43', 1, ''],
  ['statement_bad_date', 2, damaged(2, 11, '260231')],
  ['statement_bad_date', 1, damaged(1, 27, '260901')],
  ['statement_bad_number', 4, damaged(4, 35, 'O')],
  ['statement_bad_number', 4, damaged(4, 28, '3')],
  ['statement_bad_number', 2, damaged(2, 29, '9')],
  ['statement_totals_differ', 6, damaged(4, 42, '1')],
  ['statement_totals_differ', 4, LINES.toSpliced(3, 2).join('\n')],
  ['statement_balance_differs', 6, damaged(1, 47, '1')],
  ['statement_other_account', 6, damaged(6, 3, '0049')],
  ['statement_unexpected_line', 2, LINES.toSpliced(1, 1).join('\n')],
  ['statement_unexpected_line', 8, [...LINES, LINES[1]].join('\n')],
  ['statement_cut_short', 5, LINES.slice(0, 5).join('\n')],
  ['statement_cut_short', 6, LINES.slice(0, 6).join('\n')],
  ['statement_line_too_long', 3, damaged(3, 81, 'X')],
])('refuses with %s at line %i', (code, line, text) => expect(refusal(text)).toEqual([code, line]));

describe('for any input', () => {
  const movements = fc.array(
    fc.tuple(
      fc.integer({ min: 10, max: 14 }).map((day) => `2026-10-${day}`),
      fc.oneof(fc.constantFrom(9_600, -9_600), fc.integer({ min: -9_999_999, max: 9_999_999 })),
      fc.constantFrom('', 'RECIBO', 'PEÑA & CIA'),
    ),
    { maxLength: 12 },
  );
  const junk = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 4 }),
    fc.constantFrom('\n', '1', '9', '22', '33', ' '),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.nat({ max: 3 }), junk), { minLength: 1, maxLength: 3 });

  test('the reader either names a line or answers accounts that add up', () => {
    const outcomes = { refused: 0, read: 0 };
    const mangled = fc.tuple(movements, edits).map(([some, changes]) =>
      changes.reduce((text, [at, cut, put]) => {
        const position = at % text.length;
        return text.slice(0, position) + put + text.slice(position + cut);
      }, norma43(some)),
    );
    fc.assert(
      fc.property(
        fc.oneof({ arbitrary: mangled, weight: 5 }, { arbitrary: fc.string({ unit: 'binary' }), weight: 1 }),
        (text) => {
          const refused = refusal(text);
          outcomes[refused ? 'refused' : 'read'] += 1;
          if (refused) return void expect(refused[1]).toBeGreaterThanOrEqual(1);
          for (const { openingCents, closingCents, movements } of readNorma43(text).statements)
            expect(movements.reduce((cents, each) => cents + each.amountCents, openingCents)).toBe(
              closingCents,
            );
        },
      ),
      { seed: 43, numRuns: 3_000 },
    );
    expect(Math.min(outcomes.refused, outcomes.read)).toBeGreaterThan(100);
  });

  test('overlapping statements, in any order, leave each movement once', () => {
    const span = fc.tuple(fc.integer({ min: 10, max: 14 }), fc.nat({ max: 4 }));
    fc.assert(
      fc.property(movements, fc.array(span, { maxLength: 4 }), (some, spans) => {
        const all = movementsIn(norma43(some.toSorted(([a], [b]) => a.localeCompare(b))));
        const known = [];
        for (const [from, days] of [...spans, [10, 4]]) {
          const covered = all.filter(
            ({ date }) => date >= `2026-10-${from}` && date <= `2026-10-${from + days}`,
          );
          known.push(...newMovements(covered, known));
        }
        expect(known.toSorted((a, b) => all.indexOf(a) - all.indexOf(b))).toEqual(all);
      }),
      { seed: 43, numRuns: 300 },
    );
  });
});

describe('a movement is known', () => {
  const [ana, eva] = ['ANA', 'EVA'].map((payer) => ['2026-10-01', 5_000, payer]);
  const added = (first, second) =>
    newMovements(movementsIn(second), movementsIn(first)).map(({ description }) => description);

  test('when the bank has reordered its day', () =>
    expect(added(norma43([ana]), norma43([eva, ana]))).toEqual(['EVA']));
  test('when the bank has reworded it', () =>
    expect(added(norma43([ana]), norma43([['2026-10-01', 5_000, 'TRANSFERENCIA DE ANA']]))).toEqual([]));
  test("but not when it is another payer's, later that day", () =>
    expect(added(norma43([ana]), norma43([eva], { opening: 105_000 }))).toEqual(['EVA']));
  test("nor when the balances show that it is the same payer's second that day", () => {
    const [morning, evening] = [norma43([ana, eva]), norma43([ana, eva], { opening: 110_000 })];
    expect([added(morning, evening), added(evening, morning)]).toEqual([
      ['ANA', 'EVA'],
      ['ANA', 'EVA'],
    ]);
  });
  test('when a reordered day ends on the balance that it opened with', () => {
    const back = ['2026-10-01', -5_000, 'DEVOLUCION'];
    expect(added(norma43([ana, back]), norma43([back, ana]))).toEqual([]);
  });
});
