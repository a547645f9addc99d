import { getDocumentProxy } from 'unpdf';
import { expect, test } from 'vitest';
import { line, ORGANISATION, PRODUCER, refusal, useBilling } from '@support/billing';
import { pdfPages, pdfText, picture } from '@support/files';

const app = useBilling();

async function pdfOf({ id }, language = 'es') {
  const { status, bytes } = await app.admin.get(`/api/invoices/${id}/pdf`, { 'accept-language': language });
  expect(status).toBe(200);
  return bytes;
}

/** Pieces of text that leave the margins or lie on one another. */
async function layoutFaults(content: Buffer) {
  const pdf = await getDocumentProxy(new Uint8Array(content));
  const faults = [];
  for (let page = 1; page <= pdf.numPages; page += 1) {
    const boxes = (await (await pdf.getPage(page)).getTextContent()).items
      .filter(({ str }) => str.trim())
      .map(({ str, transform: [, , , , x, y], width, height }) => ({
        str,
        x,
        y,
        right: x + width,
        top: y + height,
      }));
    for (const [index, a] of boxes.entries()) {
      if (a.x < 47 || a.right > 549 || a.y < 20) faults.push(`outside: ${a.str}`);
      const hit = boxes
        .slice(index + 1)
        .find((b) => a.x < b.right - 1 && b.x < a.right - 1 && a.y < b.top - 1 && b.y < a.top - 1);
      if (hit) faults.push(`${a.str} over ${hit.str}`);
    }
  }
  return faults;
}

test('it holds all that the regulation asks for, with the logo and the font embedded', async () => {
  await app.admin.configure('organisation', { logoId: await app.admin.upload('logo.png', await picture()) });
  await app.admin.configure('billing', { iban: 'ES8200000000000000000000', footer: 'Rexistro 0000-C' });
  const invoice = await app.issued({
    serviceDate: '2026-10-03',
    lines: [
      line(27, { description: 'Quilómetros', quantity: 37.5 }),
      line(20_000, { description: 'Aulas', discountRate: 10, exemption: 'exempt_education' }),
    ],
  });
  const pdf = await pdfOf(invoice);
  const text = await pdfText(pdf);
  for (const expected of [
    `Factura ${invoice.code}`,
    ...[ORGANISATION, PRODUCER].flatMap(({ name, taxId, address, postalCode }) => [
      name,
      taxId,
      address,
      postalCode,
    ]),
    'Fecha 07/10/2026',
    'Fecha del servicio 03/10/2026',
    'Quilómetros 37,5 0,27 21 % 10,13 €',
    'Aulas 1 200,00 10 % – 180,00 €',
    'IVA 21 %, sobre 10,13 € 2,13 €',
    'art. 20.Uno.9.º',
    'Total factura 192,26 €',
    'ES82 0000 0000 0000 0000 0000',
    'Rexistro 0000-C',
  ])
    expect(text).toContain(expected);
  expect(text).not.toContain('VERI*FACTU');
  expect(pdf.toString('latin1')).toMatch(/\/FontFile2/);
  expect(pdf.toString('latin1')).toMatch(/\/Subtype \/Image/);
});

test('it prints the rate and the amount of the retention, in three languages, also once paid', async () => {
  const invoice = await app.issued({ lines: [line(64_000, { vatRate: 10 })], retentionRate: 15 });
  await app.admin.act('invoices', invoice.id, 'payments', { date: '2026-10-07', amountCents: 30_000 });
  const textIn = async (language: string) => pdfText(await pdfOf(invoice, language));
  expect(await textIn('es')).toContain(
    'IVA 10 % 64,00 € Total factura 704,00 € Retención de IRPF 15 % -96,00 € Total a pagar 608,00 €',
  );
  expect(await textIn('gl')).toContain('Base impoñible 640,00 € IVE 10 % 64,00 €');
  expect(await textIn('en')).toContain('IRPF retention 15% -€96.00 Total payable €608.00');
});

test('a corrective names its original and its reason, and no amount is a negative zero', async () => {
  const original = await app.issued({ lines: [line(10_000, { vatRate: 0 })] });
  const corrective = await app.corrective(original);
  const text = await pdfText(await pdfOf(corrective));
  expect(text).toContain(`Factura rectificativa ${corrective.code}`);
  expect(text).toContain(`la factura ${original.code}, de 07/10/2026. Motivo: Choiva`);
  expect(text).toContain('IVA 0 % 0,00 € Total factura -100,00 €');
  expect(text).not.toContain('-0,00');
  expect(corrective).toMatchObject({ vatCents: 0, retentionCents: 0 });
});

test('a draft says that it is one', async () => {
  expect(await pdfText(await pdfOf(await app.draft()))).toContain('Borrador sin validez fiscal');
});

test('60 two-line items, a 25-line note and a 120-character name: nothing overlaps or is cut', async () => {
  const name =
    'Asociación Cultural e Recreativa de Amigas e Amigos da Música, do Teatro e das Artes de Rúa da Ribeira Nova e Arredores.';
  const producer = await app.admin.create('contacts', { ...PRODUCER, name });
  const lines = Array.from({ length: 60 }, (_, index) =>
    line(12_345, { description: `Función ${index + 1}.\nDetalle ${index + 1}.` }),
  );
  const notes = Array.from({ length: 25 }, (_, index) => `Nota ${index + 1}.`);
  const pdf = await pdfOf(await app.issued({ producerId: producer.id, lines, notes: notes.join('\n') }));
  const pages = await pdfPages(pdf);

  expect(name).toHaveLength(120);
  expect(pages[0]).toContain(name);
  const withLines = pages.filter((page) => page.includes('Función'));
  expect(withLines.length).toBeGreaterThan(2);
  for (const page of withLines) expect(page).toContain('Descripción Cantidad Precio IVA Importe');
  for (const text of [...lines.map(({ description }) => description.replace('\n', ' ')), ...notes])
    expect(
      pages.filter((page) => page.includes(text)),
      text,
    ).toHaveLength(1);
  expect(pages.join(' ').match(/Total factura [\d.,]+/g)).toEqual(['Total factura 8.962,47']);
  expect(await layoutFaults(pdf)).toEqual([]);
});

test('unbroken words, the largest amounts and a line taller than a page stay on the paper', async () => {
  const word = 'W'.repeat(150);
  const producer = await app.admin.create('contacts', { ...PRODUCER, name: word });
  const tall = Array.from({ length: 120 }, (_, index) => `L${index}.`).join('\n');
  const lines = [
    line(8_000_000_000, { description: word, discountRate: 12.25 }),
    line(1, { description: tall, quantity: 999_999.9999 }),
  ];
  const pdf = await pdfOf(
    await app.issued({
      producerId: producer.id,
      concept: word,
      lines,
      notes: word,
      customerReference: 'W'.repeat(20),
    }),
  );
  expect((await pdfText(pdf)).match(/L\d+\./g)).toHaveLength(120);
  expect(await layoutFaults(pdf)).toEqual([]);
});

test('it is mailed to the producer in the chosen language', async () => {
  const invoice = await app.issued();
  const sent = await app.editor.act('invoices', invoice.id, 'send', {
    language: 'gb',
    message: 'Thanks <b>',
  });
  expect(sent).toMatchObject({ sentTo: PRODUCER.email, sentAt: '2026-10-07T10:00:00.000Z' });
  const [mail] = await app.mailTo(PRODUCER.email);
  expect(mail.subject).toBe(`Invoice ${invoice.code} from ${ORGANISATION.name}`);
  expect(mail.text).toContain('Outstanding: €121.00, due on 06/11/2026.');
  expect(mail.html).not.toContain('<b>');
  expect(mail.attachments[0].filename).toBe(`Invoice ${invoice.code}.pdf`);
  expect(await pdfText(mail.attachments[0].content)).toContain('Invoice total €121.00');
});

test('it is not mailed as a draft, or to nobody', async () => {
  const producer = await app.admin.create('contacts', { ...PRODUCER, email: null });
  const send = ({ id }) => refusal(app.admin.post(`/api/invoices/${id}/send`));
  expect(await send(await app.draft())).toEqual([409, 'action_not_available']);
  expect(await send(await app.issued({ producerId: producer.id }))).toEqual([
    400,
    { email: 'producer_has_no_email' },
  ]);
});
