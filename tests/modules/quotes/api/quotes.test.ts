import { expect, test } from 'vitest';
import { refusal } from '@support/bookings';
import { pdfText } from '@support/files';
import { inboxOf, useStage } from '@support/jobs';

const { app, stage } = useStage();

async function sentQuote(values = {}) {
  const lines = [
    {
      date: '2027-05-01',
      startTime: '21:00',
      description: 'Concerto <b>',
      unitPriceCents: 1500_00,
      vatRate: 10,
    },
    { date: '2027-05-08', description: 'Concerto', unitPriceCents: 1200_00, vatRate: 10 },
    { description: 'Viaxe', unitPriceCents: 100_01, vatRate: 10 },
  ];
  const base = {
    producerId: stage.producer.id,
    projectId: stage.project.id,
    concept: 'Festas',
    holdsDates: true,
    lines,
  };
  const { id } = await app.editor.create('quotes', { ...base, ...values });
  const quote = await app.editor.act('quotes', id, 'send', {
    email: `quote${id}@example.org`,
    language: 'gb',
  });
  const [mail] = await app.mailTo(`quote${id}@example.org`);
  const path = /\/public\/[\w-]+/.exec(mail.text)[0];
  const answer = (form) =>
    app.guest.call('POST', `${path}/answer`, new URLSearchParams(form).toString(), {
      'content-type': 'application/x-www-form-urlencoded',
    });
  return { quote, mail, path, answer };
}

const held = async () =>
  (await app.editor.read('/api/bookings/calendar?month=2027-05')).holds.map(({ date }) => date);
const totalOf = (view: string) => app.editor.read(`/api/quotes/totals?view=${view}`);

test('a customer accepts by the link, which makes the bookings once and frees the held dates', async () => {
  const { quote, mail, path, answer } = await sentQuote();
  expect(quote).toMatchObject({
    code: 'P2026-0001',
    validUntil: '2026-11-06',
    taxBaseCents: 2800_01,
    totalCents: 3080_01,
  });
  expect(await pdfText(mail.attachments[0].content)).toContain('€3,080.01');
  expect(String((await app.guest.get(path)).bytes)).toContain('Concerto &#60;b&#62;');
  for (const text of [await pdfText(mail.attachments[0].content), String((await app.guest.get(path)).bytes)])
    expect(text).toContain(quote.labels.projectId);
  expect(await held()).toEqual(['2027-05-01', '2027-05-08']);
  expect((await answer({ decision: 'accept', name: ' ' })).status).toBe(400);

  for (const name of ['Marta', 'Again'])
    expect((await answer({ decision: 'accept', name })).status).toBe(303);
  const made = await app.editor.read(`/api/bookings?quoteId=${quote.id}&_sort=date`);
  expect(made).toMatchObject([
    { chargeCents: 1550_01, startTime: '21:00', status: 'requested' },
    { chargeCents: 1250_00, tourId: made[0].tourId },
  ]);
  expect(await app.editor.read(`/api/quotes/${quote.id}`)).toMatchObject({
    status: 'accepted',
    decidedBy: 'Marta',
  });
  expect(await inboxOf(app.editor)).toHaveLength(1);
  expect(await held()).toEqual([]);

  await app.editor.act('bookings', made[1].id, 'confirm');
  expect((await stage.documentsOf(made[1])).invoices).toMatchObject([{ vatCents: 125_00 }]);
  await app.admin.configure('agreement', { wording: '{project} plays for {fee}' });
  expect(await pdfText((await app.editor.get(`/api/bookings/${made[1].id}/agreement`)).bytes)).toMatch(
    /Lúa plays for 1\.250,00/,
  );
  expect(refusal(await app.admin.patch('/api/settings/agreement', { wording: '{fees}' }))).toEqual([
    400,
    { wording: 'unknown_placeholder' },
  ]);
});

test('a revised quote kills its link, and an expired or declined one is lost', async () => {
  const [revised, declined, lapsed] = [
    await sentQuote(),
    await sentQuote(),
    await sentQuote({ validUntil: '2026-10-08' }),
  ];
  await app.editor.act('quotes', revised.quote.id, 'revise');
  expect((await revised.answer({ decision: 'accept', name: 'Marta' })).status).toBe(404);
  await declined.answer({ decision: 'decline', name: 'Marta', reason: 'Caro' });
  expect((await totalOf('open')).count).toBe(1);
  app.setNow('2026-10-09T10:00:00Z');
  const late = await lapsed.answer({ decision: 'accept', name: 'Marta' });
  expect([late.status, String(late.bytes)]).toEqual([409, expect.stringContaining('expired on 08/10/2026')]);
  expect([
    (await totalOf('open')).count,
    (await totalOf('won')).count,
    (await totalOf('lost')).count,
  ]).toEqual([0, 1, 2]);
});
