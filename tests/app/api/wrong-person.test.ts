import { describe, expect, test } from 'vitest';
import { refusal, useBilling } from '@support/billing';
import { tinyPdf } from '@support/files';

const app = useBilling();
const scan = () => app.admin.upload('scan.pdf', tinyPdf());
const handOver = (name: string, { id }, holder: string, more = {}) =>
  app.admin.patch(`/api/${name}/${id}`, { [holder]: app.user2.id, ...more });

describe('a personal paper', () => {
  const contract = (values = {}) =>
    app.admin.create('contracts', {
      professionalId: app.user.id,
      startDate: '2026-10-20',
      contractType: 'member',
      ...values,
    });

  test('a signed contract stays with whoever signed it', async () => {
    const signed = await app.admin.act('contracts', (await contract()).id, 'sign', {
      signedCopyId: await scan(),
    });
    for (const more of [{}, { signedCopyId: null }])
      expect(await refusal(handOver('contracts', signed, 'professionalId', more))).toEqual([
        400,
        { professionalId: 'signed_by_another' },
      ]);
    expect((await app.user2.get(`/api/contracts/${signed.id}/download`)).status).toBe(404);
  });

  test('a draft changes hands without the former person’s copy or registration', async () => {
    const draft = await contract({ signedCopyId: await scan(), registeredOn: '2026-10-06' });
    expect(await refusal(handOver('contracts', draft, 'professionalId'))).toEqual([
      400,
      { professionalId: 'files_of_another' },
    ]);
    const { body } = await handOver('contracts', draft, 'professionalId', { signedCopyId: null });
    expect(body).toMatchObject({ professionalId: app.user2.id, registeredOn: null });
  });

  test.each([
    ['ppe', { item: 'Casco', equipment: 'helmet', deliveredOn: '2026-10-01' }],
    ['training', { course: 'Ruído', topic: 'noise', date: '2026-10-01' }],
  ])('an acknowledged record of %s stays', async (name, values) => {
    const paper = await app.admin.create(name, { ...values, userId: app.user.id });
    await app.user.act(name, paper.id, 'acknowledge');
    expect(await refusal(handOver(name, paper, 'userId'))).toEqual([400, { userId: 'signed_by_another' }]);
  });

  test('a trip does not take its receipts to another traveller', async () => {
    const route = { origin: 'Vigo', destination: 'Lugo', startDate: '2026-10-01', km: 100 };
    const trip = await app.admin.create('trips', {
      ...route,
      travellerId: app.user.id,
      receipts: [{ fileId: await scan() }],
    });
    expect(await refusal(handOver('trips', trip, 'travellerId'))).toEqual([
      400,
      { travellerId: 'files_of_another' },
    ]);
    expect((await handOver('trips', trip, 'travellerId', { receipts: [] })).status).toBe(200);
  });
});

describe('history', () => {
  const historyOf = (account, name: string, id: number) => account.read(`/api/${name}/${id}/history`);

  test.each([
    ['news', 'title', { body: 'Text' }],
    ['regulations', 'title', {}],
    ['challenges', 'reward', { title: 'Poster', deadline: '2026-12-01' }],
    ['employment', 'place', { role: 'Bass', startDate: '2026-12-01', closingDate: '2026-11-01' }],
  ])('of %s starts, for a reader, at its last publication', async (name, field, values) => {
    const { id } = await app.editor.create(name, { ...values, [field]: 'Secret 1' });
    await app.editor.update(name, id, { [field]: 'First' });
    await app.editor.act(name, id, 'publish');
    await app.editor.act(name, id, 'unpublish');
    for (const text of ['Secret 2', 'Second']) await app.editor.update(name, id, { [field]: text });
    await app.editor.act(name, id, 'publish');
    await app.editor.update(name, id, { [field]: 'Third' });
    for (const reader of [app.user, app.partner]) {
      const seen = await historyOf(reader, name, id);
      expect(seen.map(({ action, changes }) => [action, changes[field]])).toEqual([
        ['update', ['Second', 'Third']],
        ['publish', undefined],
      ]);
    }
    expect(await historyOf(app.editor, name, id)).toHaveLength(8);
  });

  test('of an invoice shows a member nothing of its draft', async () => {
    const project = await app.admin.create('projects', {
      name: 'Lúa',
      members: [{ userId: app.user.id, share: 1 }],
    });
    const { id } = await app.draft({ projectId: project.id, concept: 'Secret' });
    await app.admin.update('invoices', id, { concept: 'Festas' });
    await app.admin.act('invoices', id, 'issue');
    expect((await historyOf(app.user, 'invoices', id)).map(({ action }) => action)).toEqual(['issue']);
  });

  test('of a payslip shows its payee nothing of its draft', async () => {
    const person = await app.addAccount({ contributionGroup: '3', irpfRate: 2 });
    const { id } = await app.admin.create('payrolls', {
      professionalId: person.id,
      date: '2026-10-01',
      days: 1,
      grossCents: 77_701,
    });
    await app.admin.update('payrolls', id, { grossCents: 18_000 });
    await app.admin.act('payrolls', id, 'approve');
    expect((await historyOf(person, 'payrolls', id)).map(({ action }) => action)).toEqual(['approve']);
  });
});
