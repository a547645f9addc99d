/** Damaged input for each parser that we wrote. A hang shows as the test's timeout. */
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { readNorma43 } from '@modules/banking/domain/norma43';
import { parseDay } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { parseCents, parseNumber } from '@platform/domain/numbers';
import { dateOrderOf, readDay, readPastDay, readTime } from '@platform/domain/spreadsheets/cell-dates';
import { decimalMarkOf, readDecimal } from '@platform/domain/spreadsheets/cell-numbers';
import { useApp } from '@support/app';
import { faultsOf } from '@support/check';
import { accountLines, closed, norma43 } from '@support/norma43';
import { addProducer, issueInvoice, line, openOffice } from '@support/office';
import { importInto } from '@support/spreadsheets';

/** `npm run fuzz` is the long form, from a new seed unless FUZZ_SEED repeats one. */
const IS_LONG = import.meta.env.MODE === 'fuzz';
const SEED = Number(process.env.FUZZ_SEED ?? (IS_LONG ? Date.now() % 1e9 : 17));
const OPTIONS = { timeout: IS_LONG ? 3_600_000 : 120_000 };
const runs = (count: number) => ({ seed: SEED, numRuns: count * (IS_LONG ? 25 : 1), endOnFailure: true });

const NUMBERS = [
  '0',
  '-0',
  '1.250,50',
  '1,250.50',
  '(12,50)',
  '12,5-',
  '1E+99',
  '0.005',
  '-1',
  '9'.repeat(12),
  '9'.repeat(400),
];
const DAYS = [
  '29/02/2025',
  '2026-13-01',
  '0000-00-00',
  '2199-12-31',
  '1900-01-01',
  '3 de abril de 26',
  '2026-10-01T23:30Z',
  '79999',
];
const MARKS = [
  ...`.,-+/:;'"€%<>& \t\r\n\0−٣\u202e\ud800😀`,
  '&#0;',
  '&#xD800;',
  '<![CDATA[',
  '</a>',
  'NaN',
  'Infinity',
  '',
];
const piece = fc.oneof(
  fc.constantFrom(...NUMBERS, ...DAYS),
  fc.constantFrom(...MARKS),
  fc.nat(3000).map(String),
);
const typed = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));

/** The text with up to three stretches overwritten, cut out or repeated. */
const damaged = (text: string) =>
  fc
    .array(fc.tuple(fc.noBias(fc.nat(text.length)), fc.nat(90), fc.nat(3), piece), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((whole, [at, length, kind, put]) => {
        const [before, after] = [whole.slice(0, at), whole.slice(at)];
        const edited = [
          put + after.slice(put.length),
          put + after,
          after.slice(length),
          after.slice(0, length) + after,
        ];
        return before + edited[kind];
      }, text),
    );

const app = useApp({ accounts: { admin: 'admin' } });
let facturae;

beforeAll(async () => {
  if (IS_LONG) console.log(`FUZZ_SEED=${SEED}`);
  await openOffice(app);
  const customer = await addProducer(app);
  const { id } = await issueInvoice(app, customer, [line(378_00), line(20_00, { vatRate: 10 })], {
    retentionRate: 15,
  });
  facturae = String((await app.admin.get(`/api/invoices/${id}/facturae`)).bytes);
  await app.admin.configure('organisation', { taxId: customer.taxId });
});

/** Some inputs must be taken and some refused, or the fuzzing has not reached past the first check. */
async function expectNoServerError(inputs, count: number, send) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    const { status, body } = await send(input);
    expect(status, JSON.stringify(body)).toBeLessThan(500);
    outcomes.add(status < 300 && !body.problems?.length ? 'taken' : 'refused');
  });
  await fc.assert(property, runs(count));
  expect([...outcomes].sort()).toEqual(['refused', 'taken']);
  expect(await faultsOf(app.env)).toEqual({});
}

function checkAmount(text: string) {
  for (const [locale, mark] of [
    ['es', 'comma'],
    ['gb', 'point'],
  ]) {
    expect(parseCents(text, locale) ?? 0).toSatisfy(Number.isSafeInteger);
    expect(parseNumber(text, locale) ?? 0).toSatisfy(Number.isFinite);
    expect(readDecimal(text, mark) ?? '0').toMatch(/^-?\d+(\.\d+)?$/);
  }
  expect(decimalMarkOf(text)).toBeOneOf([undefined, 'comma', 'point']);
}

function checkDay(text: string) {
  const days = [
    parseDay(text),
    readDay(text, 'monthFirst', 2026),
    readPastDay(text, 'dayFirst', '2026-10-07'),
  ];
  for (const day of days.filter(Boolean)) expect(new Date(day).toISOString().slice(0, 10)).toBe(day);
  expect(readTime(text) ?? '00:00').toMatch(/^([01]\d|2[0-3]):[0-5]\d$/);
  expect(dateOrderOf(text)).toBeOneOf([undefined, 'dayFirst', 'monthFirst']);
}

test.each([
  ['an amount', checkAmount],
  ['a date', checkDay],
])('%s is read as a real one or not at all, however long the text', OPTIONS, (_, check) => {
  const nearMiss = fc.constantFrom(...NUMBERS, ...DAYS, '23:59', '9.30 pm').chain(damaged);
  fc.assert(fc.property(fc.oneof(typed, nearMiss, fc.string({ unit: 'binary' })), check), runs(2_000));
  for (const unit of ['1', '1.', ',', ' ', 'a ', '1/', '0']) check(`1${unit.repeat(500_000)}x`);
});

test('amounts and dates in a spreadsheet are imported or refused', OPTIONS, () => {
  const quoted = (text: string) => `"${text.replaceAll('"', '""')}"`;
  const row = fc.tuple(fc.oneof(typed, fc.constant('01/10/2026')), fc.oneof(typed, fc.constant('12,50')));
  return expectNoServerError(row, 40, (cells) =>
    importInto(app.admin, 'opening-balances', `Cuenta;Fecha;Debe\n570;${cells.map(quoted).join(';')}`),
  );
});

const STATEMENT = norma43([
  ['2026-10-01', 1210_00, 'TRANSFERENCIA DE MUÍÑO, FACTURA F2026-0001'],
  ['2026-10-02', -35_10, 'COMISIÓN'.repeat(12)],
]);

test('a damaged Norma 43 is refused by its line, or adds up', OPTIONS, () => {
  const property = fc.property(damaged(STATEMENT), (text) => {
    try {
      for (const { openingCents, closingCents, movements } of readNorma43(text).statements)
        expect(movements.reduce((cents, { amountCents }) => cents + amountCents, openingCents)).toBe(
          closingCents,
        );
    } catch (error) {
      if (!(error instanceof AppError)) throw error;
      expect(error.details.params.line).toBeGreaterThan(0);
    }
  });
  fc.assert(property, runs(2_000));
});

test('a Norma 43, damaged or sound but odd, is imported or refused', OPTIONS, () => {
  const cents = fc.oneof(
    fc.integer({ min: -99_999, max: 99_999 }),
    fc.constantFrom(0, 99_999_999_999, -99_999_999_999),
  );
  const day = fc.constantFrom('2026-10-01', '2026-10-05', '2000-01-01', '2099-12-31');
  const account = fc.tuple(
    fc.array(
      fc.tuple(
        day,
        cents,
        typed.map((text) => text.slice(0, 300)),
      ),
      { maxLength: 4 },
    ),
    fc.record({ opening: cents, account: fc.constantFrom('210004180200051332', '0'.repeat(18)) }),
  );
  const odd = fc
    .array(account, { minLength: 1, maxLength: 2 })
    .map((all) => closed(all.flatMap((each) => accountLines(...each))));
  return expectNoServerError(fc.oneof(damaged(STATEMENT), odd), 60, (text) =>
    app.admin.postFile('/api/bank-statements/upload', 'a.n43', text),
  );
});

test('a received Facturae, damaged or with odd values, is drafted or refused', OPTIONS, async () => {
  const values = [...facturae.matchAll(/(?<=<\w+>)[^<]*\S[^<]*(?=<\/)/g)];
  const oddValue = fc
    .tuple(fc.noBias(fc.constantFrom(...values)), typed)
    .map(([{ index, 0: old }, put]) => facturae.slice(0, index) + put + facturae.slice(index + old.length));
  const names = [...new Set(facturae.match(/(?<=<)\w+(?=>)/g))];
  const oddShape = fc
    .tuple(fc.noBias(fc.constantFrom(...names)), fc.constantFrom('', '$&$&'))
    .map(([name, put]) => facturae.replace(new RegExp(`<${name}>[^]*?</${name}>`), put));
  let serial = 0;
  const receive = (xml: string) =>
    app.admin.postFile('/api/purchases/facturae', 'a.xsig', xml.replace('<InvoiceNumber>', `$&${++serial}-`));
  await expectNoServerError(fc.oneof(damaged(facturae), oddValue, oddShape), 150, receive);

  const nested = '<a>'.repeat(100_000) + '</a>'.repeat(100_000);
  expect((await receive(facturae.replace('<ItemDescription>', `$&${nested}`))).status).toBeLessThan(500);
});
