import { billing, invoices } from '@modules/invoices';
import { transfers } from '@modules/transfers';
import { listPayable } from '@modules/transfers/server';
import type { Day } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { create } from '@platform/server/crud/operations';
import type { Demo } from '@platform/server/demo/demo';
import { loadSettings } from '@platform/server/settings/settings';
import { bankRules } from './resources/bank-rules';
import { importStatements } from './server/import-statements';

type Entry = [date: Day, cents: Cents, text: string];

const OPENING_CENTS = 1_284_015;
const PAYSLIPS_IN_FILE = 3;

const digits = (value: number, width: number): string => String(Math.abs(value)).padStart(width, '0');
const signed = (cents: Cents): string => (cents < 0 ? '1' : '2') + digits(cents, 14);
const shortDay = (day: Day): string => day.slice(2).replaceAll('-', '');

/** What the sample's bank would send, so that the demo goes through the real reader. */
function norma43(iban: string, from: Day, to: Day, entries: Entry[]): Buffer {
  const account = iban.slice(4, 12) + iban.slice(14);
  const amounts = entries.map(([, cents]) => cents);
  const side = (some: number[]): string => digits(some.length, 5) + digits(sum(some), 14);
  const sides = side(amounts.filter((cents) => cents < 0)) + side(amounts.filter((cents) => cents > 0));
  const lines = [
    `11${account}${shortDay(from)}${shortDay(to)}${signed(OPENING_CENTS)}9783COOPERATIVA DE MOSTRA`,
    ...entries.flatMap(([date, cents, text]) => [
      `22    0000${shortDay(date).repeat(2)}04000${signed(cents)}`,
      `2301${text.toUpperCase().slice(0, 76)}`,
    ]),
    `33${account}${sides}${signed(OPENING_CENTS + sum(amounts))}978`,
  ];
  return Buffer.from([...lines, `88${'9'.repeat(18)}${digits(lines.length, 6)}`].join('\r\n'));
}

/** A payer who quotes the invoice, one who does not, one who pays half, and income that is no invoice's. */
async function seedStatement(demo: Demo): Promise<void> {
  const ctx = await demo.as('admin');
  const owed = selectRows(ctx, invoices).where('outstandingCents', '>', 0).where('date', '<', demo.day(-8));
  const open = await fetchRows(ctx, invoices, owed.orderBy('date', 'desc').orderBy('id').limit(3));
  const income = open.map(({ code, customer, outstandingCents }, index): Entry => {
    const cents = index === 2 ? Math.round(outstandingCents / 2) : outstandingCents;
    return [demo.day(index - 5), cents, `Transf. ${customer?.name} ${index === 1 ? '' : `fra. ${code}`}`];
  });
  const entries: Entry[] = [
    [demo.day(-12), -42_000, 'Recibo aluguer do local de ensaio'],
    [demo.day(-9), -8_735, 'Compra con tarxeta, estación de servizo'],
    ...income,
    [demo.day(-2), 15_000, 'Devolución da fianza da furgoneta'],
    [demo.day(-1), -1_200, 'Comisión de mantemento'],
  ];
  const { iban } = await loadSettings(ctx, billing);
  const content = norma43(iban ?? '', demo.day(-14), demo.day(-1), entries);
  await importStatements(ctx, { name: `extracto-${demo.day(-1)}.n43`, content });
}

/** Some approved payslips stay out of it, for whoever wants to make a file. */
async function seedTransfer(demo: Demo): Promise<void> {
  const ctx = await demo.as('admin');
  const payable = (await listPayable(ctx)).payslips.filter(({ obstacle }) => !obstacle);
  const lines = payable
    .slice(0, -1)
    .slice(0, PAYSLIPS_IN_FILE)
    .map(({ id }) => ({ payrollId: id }));
  if (lines.length > 0) await create(ctx, transfers, { executionDate: demo.day(2), lines });
}

export const order = 80;

export async function seed(demo: Demo): Promise<void> {
  await create(await demo.as('admin'), bankRules, { text: 'Comisión', category: 'bankFees' });
  await seedStatement(demo);
  await seedTransfer(demo);
}
