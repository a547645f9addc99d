import { expect, test } from 'vitest';
import { gatherEvidence } from '@modules/banking/domain/match-evidence';
import { proposeMatches } from '@modules/banking/domain/propose-matches';

const propose = (credits, invoices) => proposeMatches(gatherEvidence(credits, invoices));

const PAYER = {
  producerId: 1,
  payerName: 'Sala Faiado',
  payerTaxId: null,
  date: '2026-09-01',
  dueCents: 121_000,
};
const OPEN = ['2026/12', 'F2026-0011', 'A-20'].map((code, id) => ({ id, code, ...PAYER }));

function proposed(...descriptions: string[]) {
  const credits = descriptions.map((description, id) => ({
    id,
    date: '2026-12-25',
    amountCents: 4_317,
    description,
  }));
  return [...propose(credits, OPEN).values()].flatMap(({ shares }) =>
    shares.map(({ invoice }) => invoice.code),
  );
}

test.each([
  'LIQUIDACION INTERESES 2026-12-20',
  'INTERESES 2026/12/20',
  'FRA 2026.12.20',
  'CUOTA 2026/12',
  'REF 202612',
  'SALDO 2.026,12',
  'VALOR F 2026-11-30',
  'DEL 01/12/2026 A 20/12/2026',
  'LOTE 77-2026-12',
])('"%s" quotes no invoice', (text) => expect(proposed(text)).toEqual([]));

test.each([
  ['FRA 2026/12', '2026/12'],
  ['FACTURA Nº 2026/12 DE 20/12/2026', '2026/12'],
  ['20-12-2026 PAGO 2026-0011', 'F2026-0011'],
  ['FRA 2026 0011', 'F2026-0011'],
])('"%s" quotes %s', (text, code) => expect(proposed(text)).toEqual([code]));

test('an invoice that is quoted twice does not pass its second credit to another', () => {
  const twice = [1, 2].map((id) => ({
    id,
    date: '2026-12-25',
    amountCents: 121_000,
    description: 'SALA FAIADO F2026-0011',
  }));
  expect([...propose(twice, OPEN).keys()]).toEqual([1]);
});
