import { beforeAll, describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { line, PRODUCER, useBilling } from '@support/billing';
import { setStage } from '@support/bookings';
import { pdfText } from '@support/files';

const abroad = (country, taxId, more = {}) => ({
  ...PRODUCER,
  postalCode: '75001',
  city: 'Exemplo',
  country,
  taxId,
  ...more,
});
const CUSTOMERS = {
  vigo: PRODUCER,
  frenchFestival: abroad('Francia', 'FR40303265045'),
  frenchPerson: abroad('Francia', '1850575123456', { entityType: 'person' }),
  portugueseHall: abroad('Portugal', '501964843'),
  mexicanHall: abroad('México', 'PLA010101AB1'),
  canarianHall: { ...PRODUCER, postalCode: '35001', city: 'Las Palmas' },
  melillaHall: { ...PRODUCER, postalCode: '52001', city: 'Melilla' },
};

describe('an invoice', () => {
  const app = useBilling();
  const to = async (who, ...lines) => ({
    producerId: (await app.admin.create('contacts', CUSTOMERS[who])).id,
    lines,
  });

  test('to an EU business prints both VAT numbers and the country', async () => {
    const { id } = await app.issued(await to('portugueseHall', line(100, { exemption: 'eu_services' })));
    const text = await pdfText((await app.admin.get(`/api/invoices/${id}/pdf`)).bytes);
    for (const expected of ['ESF99999021', 'PT501964843', 'Portugal']) expect(text).toContain(expected);
  });

  test("names the customer's country in the reader's language", async () => {
    const { id } = await app.draft(await to('frenchPerson', line(100)));
    const text = await pdfText(
      (await app.admin.get(`/api/invoices/${id}/pdf`, { 'accept-language': 'gb' })).bytes,
    );
    expect(text).toContain('France');
    expect(text).not.toContain('ESF99999021');
  });

  test.each([
    ['vigo', null, false],
    ['vigo', 'exempt_education', false],
    ['vigo', 'eu_services', true],
    ['vigo', 'non_eu_services', true],
    ['vigo', 'outside_vat_territory', true],
    ['frenchFestival', 'eu_services', false],
    ['frenchFestival', null, true],
    ['frenchFestival', 'non_eu_services', true],
    ['frenchPerson', null, false],
    ['frenchPerson', 'eu_services', true],
    ['mexicanHall', 'non_eu_services', false],
    ['mexicanHall', 'eu_services', true],
    ['canarianHall', 'outside_vat_territory', false],
    ['canarianHall', null, true],
  ])('to %s under %s warns: %s', async (who, exemption, warns) => {
    const { id } = await app.draft(await to(who, line(100, { exemption })));
    const codes = (await app.admin.read(`/api/invoices/${id}/warnings`)).map(({ code }) => code);
    expect(codes.includes('vat_does_not_fit_customer')).toBe(warns);
  });

  test('counts in form 347 unless its customer pays the VAT in another member state', async () => {
    app.setNow('2027-02-01T10:00:00Z');
    await app.issued(await to('frenchPerson', line(400_000)));
    await app.issued(await to('frenchFestival', line(500_000, { exemption: 'eu_services' }), line(10_000)));
    const withheld = await app.issued({ lines: [line(100_000)], retentionRate: 15 });
    await app.corrective(withheld, undefined, 'bad_debt');
    const { producers, vat } = await app.admin.read('/api/quarter?year=2027&quarter=1');
    expect(producers.map((each) => [each.yearCents, each.leftOutCents, each.isOverThreshold])).toEqual([
      [484_000, 0, true],
      [12_100, 500_000, false],
      [0, 100_000, false],
    ]);
    expect(vat.at(-1)).toMatchObject({ isCorrection: true, baseCents: 0, vatCents: -21_000 });
  });
});

describe('a booking', () => {
  const app = useApp({ now: '2026-12-10T10:00:00Z' });
  let stage;
  beforeAll(async () => void (stage = await setStage(app)));

  test('drafted in December for 5 January is missing from the first quarter, not the fourth', async () => {
    const { invoice } = await stage.confirmed({ date: '2027-01-05' });
    const missing = async (year, quarter) =>
      (await app.admin.read(`/api/quarter?year=${year}&quarter=${quarter}`)).gaps.draftInvoices;
    expect([await missing(2026, 4), await missing(2027, 1)]).toEqual([0, 1]);
    await app.admin.update('invoices', invoice.id, { serviceDate: null });
    expect([await missing(2026, 4), await missing(2027, 1)]).toEqual([0, 1]);
    await app.admin.update('invoices', invoice.id, { date: '2026-12-10' });
    expect([await missing(2026, 4), await missing(2027, 1)]).toEqual([1, 0]);
  });

  test.each([
    ['vigo', null, 37_800],
    ['frenchFestival', 'eu_services', 0],
    ['frenchPerson', null, 37_800],
    ['mexicanHall', 'non_eu_services', 0],
    ['canarianHall', 'outside_vat_territory', 0],
    ['melillaHall', 'outside_vat_territory', 0],
  ])('for %s is drafted under %s', async (who, exemption, vatCents) => {
    const producer = await app.admin.create('contacts', CUSTOMERS[who]);
    const { invoice } = await stage.confirmed({ producerId: producer.id });
    expect(invoice).toMatchObject({ vatCents, lines: [{ exemption }] });
  });

  test('stays invoiced and uncollected after a bad debt', async () => {
    const { booking, invoice } = await stage.confirmed();
    await app.admin.act('invoices', invoice.id, 'issue');
    const { id } = await app.admin.act('invoices', invoice.id, 'correct', {
      reason: 'Impago',
      cause: 'bad_debt',
    });
    await app.admin.act('invoices', id, 'issue');
    expect((await app.admin.read(`/api/bookings/${booking.id}/checklist`)).lacksDrafts).toBe(false);
    expect((await app.user.read(`/api/bookings/${booking.id}/checklist`)).money.stage).toBe(
      'awaiting_producer',
    );
    const [notDue] = await app.admin.read(`/api/invoices/ageing?bookingId=${booking.id}`);
    expect(notDue).toMatchObject({ count: 1, outstandingCents: 180_000 });
  });

  test('names every booking that it clashes with', async () => {
    for (let count = 0; count < 6; count += 1) await stage.request({ date: '2027-06-01' });
    const { id } = await stage.request({ date: '2027-06-01' });
    expect(await app.admin.read(`/api/bookings/${id}/warnings`)).toHaveLength(6);
  });
});
