import { expect, test } from 'vitest';
import { line, PRODUCER, useBilling } from '@support/billing';
import { pdfText } from '@support/files';

const app = useBilling();
const textOf = async (url) => (await pdfText((await app.admin.get(url)).bytes)).replace(/\s/g, '');
const unprintable = async (url) =>
  (await app.admin.get(url, { 'accept-language': 'gb' })).body
    .filter(({ code }) => code === 'unprintable_text')
    .map(({ params, path }) => [params.field, params.characters, path]);

test('symbols, Greek and Cyrillic print in headings, tables and notes, with no warning', async () => {
  const { id } = await app.draft({
    concept: 'Gala ★ Αθήνα',
    lines: [line(100, { description: 'Vigo → Москва ♪' })],
    notes: 'Feito ✓ con ❤\uFE0F\tna Corun\u0303a',
  });
  expect(await unprintable(`/api/invoices/${id}/warnings`)).toEqual([]);
  const text = await textOf(`/api/invoices/${id}/pdf`);
  for (const expected of ['Gala★Αθήνα', 'Vigo→Москва♪', 'Feito✓con❤naCoruña'])
    expect(text).toContain(expected);
});

test('a draft names each field that cannot be printed, and its characters', async () => {
  const producer = await app.admin.create('contacts', { ...PRODUCER, name: 'Sala שלום' });
  const lines = [line(100), line(100, { description: 'مسرح 🎸' })];
  const { id } = await app.draft({ producerId: producer.id, concept: 'Xira 東京音楽祭', lines });
  expect(await unprintable(`/api/invoices/${id}/warnings`)).toEqual([
    ['Concept', '東京音楽祭', undefined],
    ['Line 2', 'مسرح🎸', undefined],
    ['Name (Producer)', 'שלום', `/modules/production/contacts/${producer.id}/edit`],
  ]);
  expect(await textOf(`/api/invoices/${id}/pdf`)).toContain(`Xira${'\uFFFD'.repeat(5)}`);
});

test('a dossier prints symbols, and names the clippings that it cannot print', async () => {
  const project = await app.admin.create('projects', { name: 'Lúa ♪' });
  const values = { projectId: project.id, outlet: 'O Faro', date: '2026-10-01' };
  await app.admin.create('clipping', { ...values, headline: 'Crítica', quote: '★★★★☆' });
  const { id } = await app.admin.create('clipping', { ...values, headline: '東京', medium: 'radio' });
  expect(await textOf('/api/clipping/dossier')).toMatch(/★★★★☆.*Lúa♪/);
  expect(await unprintable('/api/clipping/dossier/warnings')).toEqual([
    ['Headline', '東京', `/modules/promotion/clipping/${id}`],
  ]);
  expect(await unprintable('/api/clipping/dossier/warnings?medium=press')).toEqual([]);
  expect(await unprintable(`/api/clipping/${id}/warnings`)).toHaveLength(1);
});
