import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import { line, ORGANISATION, PRODUCER, refusal, useBilling } from '@support/billing';

const app = useBilling();
const issue = (id: number, body?) => app.admin.post(`/api/invoices/${id}/issue`, body);
const read = (id: number) => app.admin.read(`/api/invoices/${id}`);

describe('a draft', () => {
  test.each([
    [[line(1003), line(1003), line(1003)], 0, [3009, 632, 0, 3641]],
    [[line(2150)], 0, [2150, 452, 0, 2602]],
    [[line(27, { quantity: 37.5 })], 0, [1013, 213, 0, 1226]],
    [[line(64_000, { vatRate: 10 })], 15, [64_000, 6400, 9600, 60_800]],
    [[line(148_760)], 0, [148_760, 31_240, 0, 180_000]],
  ])('gets its totals from the server (%#)', async (lines, retentionRate, expected) => {
    const { id } = await app.draft({
      lines,
      retentionRate,
      totalCents: 1,
      status: 'paid',
      code: 'X',
      paidCents: 9,
    });
    const draft = await read(id);
    expect([draft.taxBaseCents, draft.vatCents, draft.retentionCents, draft.totalCents]).toEqual(expected);
    expect(draft).toMatchObject({ status: 'draft', code: null, paidCents: 0, outstandingCents: 0 });
  });

  test('keeps its date however often it is saved, and follows its lines', async () => {
    let draft = await app.draft({ date: '2026-10-01' });
    for (const cents of [100, 200, 300])
      draft = await app.editor.update('invoices', draft.id, { ...draft, lines: [line(cents)] });
    expect(draft).toMatchObject({ date: '2026-10-01', totalCents: 363 });
  });

  test.each([
    [{ lines: [] }, { lines: 'required' }],
    [{ lines: [line(1, { description: ' ' })] }, { 'lines.0.description': 'required' }],
    [{ lines: [line(1), line(1, { quantity: 0 })] }, { 'lines.1.quantity': 'cannot_be_zero' }],
    [{ lines: [line(1, { vatRate: 12 })] }, { 'lines.0.vatRate': 'unknown_vat_rate' }],
    [{ lines: [line(10.5)] }, { 'lines.0.unitPriceCents': 'invalid_value' }],
    [
      { lines: [line(9_999_999_999, { quantity: 1e6 })] },
      { 'lines.0.unitPriceCents': 'invoice_amount_too_large' },
    ],
    [{ lines: [line(9_999_999_999)] }, { lines: 'invoice_amount_too_large' }],
    [{ lines: [line(100), line(-200)] }, { lines: 'negative_invoice' }],
    [{ date: '2026-10-02', dueDate: '2026-10-01' }, { dueDate: 'ends_before_start' }],
    [{ series: 'R' }, { series: 'unknown_series' }],
    [{ retentionRate: 101 }, { retentionRate: 'too_large' }],
  ])('is refused beside the field: %j', async (values, errors) => {
    const before = await app.admin.read('/api/invoices/totals');
    const input = { producerId: app.producer.id, concept: 'Festas', lines: [line(1)], ...values };
    expect(await refusal(app.admin.post('/api/invoices', input))).toEqual([400, errors]);
    expect(await app.admin.read('/api/invoices/totals')).toEqual(before);
  });
});

describe('numbering', () => {
  test('follows the order of issue, and a deleted draft leaves no gap', async () => {
    const series = await app.newSeries();
    const [a, b, c] = [await app.draft({ series }), await app.draft({ series }), await app.draft({ series })];
    expect((await app.admin.delete(`/api/invoices/${b.id}`)).status).toBe(200);
    expect((await issue(c.id)).body).toMatchObject({
      number: 1,
      code: `${series}2026-0001`,
      status: 'issued',
    });
    expect((await issue(a.id)).body.code).toBe(`${series}2026-0002`);
  });

  test('ten drafts issued at once, one of them twice, take ten consecutive numbers', async () => {
    const series = await app.newSeries();
    const drafts = await Promise.all(Array.from({ length: 10 }, () => app.draft({ series })));
    const answers = await Promise.all([drafts[3], ...drafts].map(({ id }) => issue(id)));
    expect(answers.map(({ status }) => status)).toEqual(Array(11).fill(200));
    const [repeated, ...numbers] = answers.map(({ body }) => body.number);
    expect(repeated).toBe(numbers[3]);
    expect(numbers.sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
  });

  test('repeating the request changes nothing', async () => {
    const invoice = await app.issued();
    expect((await issue(invoice.id, { date: '2026-01-01' })).body).toEqual(invoice);
  });

  test('22:30 UTC on 30 September is 1 October, and New Year restarts the series', async () => {
    const series = await app.newSeries();
    app.setNow('2025-12-31T22:59:00Z');
    expect(await app.issued({ series })).toMatchObject({ date: '2025-12-31', code: `${series}2025-0001` });
    app.setNow('2026-09-30T12:00:00Z');
    const { id } = await app.draft({ series });
    app.setNow('2026-09-30T22:30:00Z');
    expect((await issue(id)).body).toMatchObject({ date: '2026-10-01', dueDate: '2026-10-31', number: 1 });
    app.setNow('2026-10-07T10:00:00Z');
  });

  test('a date in the future or before the last of the series is refused, and takes no number', async () => {
    const series = await app.newSeries();
    await app.issued({ series, date: '2026-10-05' });
    const { id } = await app.draft({ series, date: '2026-10-08' });
    expect(await refusal(issue(id))).toEqual([400, { date: 'in_the_future' }]);
    expect((await issue(id, { date: '2026-10-04' })).body).toMatchObject({
      errors: { date: 'before_last_of_series' },
      params: { date: '05/10/2026' },
    });
    const lapsed = await app.draft({ series, dueDate: '2026-10-06' });
    expect(await refusal(issue(lapsed.id))).toEqual([400, { dueDate: 'due_before_issue' }]);
    expect((await issue(id, { date: '2026-10-05' })).body.number).toBe(2);
  });

  test('years in order raise no warning, and a draft dated in an earlier one does', async () => {
    const series = await app.newSeries();
    const warningsOf = ({ id }) => app.admin.read(`/api/invoices/${id}/warnings`);
    for (const year of [2024, 2025, 2026]) {
      const draft = await app.draft({ series, date: `${year}-02-01` });
      expect(await warningsOf(draft)).toEqual([]);
      expect((await issue(draft.id)).body.code).toBe(`${series}${year}-0001`);
    }
    expect(await warningsOf(await app.draft({ series, date: '2016-12-25' }))).toEqual([
      { code: 'dated_in_earlier_year', params: { year: 2016, code: `${series}2026-0001` } },
    ]);
    expect((await app.issued({ series, date: '2025-12-31' })).code).toBe(`${series}2025-0002`);
  });

  test.each([{ series: 'F/<' }, { series: 'R' }])(
    'an unusable series stops the issue: %j',
    async (settings) => {
      const { id } = await app.draft();
      await app.admin.configure('billing', settings);
      expect(await refusal(issue(id))).toEqual([409, 'series_unusable']);
      await app.admin.configure('billing', { series: 'F' });
    },
  );
});

describe('fiscal data', () => {
  test('what is missing is named and linked, on the draft and in the refusal', async () => {
    const producer = await app.admin.create('contacts', { name: 'Sen datos', city: 'Lugo' });
    const { id } = await app.draft({ producerId: producer.id });
    const english = { 'accept-language': 'en' };
    const path = `/modules/production/contacts/${producer.id}/edit`;
    await app.admin.configure('organisation', { taxId: null });
    const warnings = (await app.admin.get(`/api/invoices/${id}/warnings`, english)).body;
    expect(warnings).toMatchObject([
      { code: 'organisation_data_missing', params: { missing: 'Tax ID' }, path: '/admin' },
      {
        code: 'producer_data_missing',
        params: { missing: expect.stringMatching(/^Tax ID, Address, Post/) },
        path,
      },
    ]);
    expect(await refusal(issue(id))).toEqual([409, 'organisation_data_missing']);
    await app.admin.configure('organisation', ORGANISATION);
    expect((await issue(id)).body).toMatchObject({ errorCode: 'producer_data_missing', params: { path } });
    expect(await read(id)).toMatchObject({ status: 'draft', code: null });
  });

  test("both parties are frozen, and the due date follows the producer's terms", async () => {
    const producer = await app.admin.create('contacts', {
      ...PRODUCER,
      paymentTermsDays: 60,
      dir3Managing: 'L01999990',
    });
    const { id } = await app.issued({ producerId: producer.id });
    await app.admin.update('contacts', producer.id, { name: 'Outro nome', dir3Managing: null });
    await app.admin.configure('organisation', { city: 'Lugo' });
    expect(await read(id)).toMatchObject({
      dueDate: '2026-12-06',
      issuer: ORGANISATION,
      customer: { ...PRODUCER, dir3Managing: 'L01999990' },
    });
    expect((await app.admin.read('/api/invoices?q=outro nome')).map((found) => found.id)).toEqual([id]);
    await app.admin.configure('organisation', ORGANISATION);
  });
});

describe('an issued invoice', () => {
  test('is locked in the API', async () => {
    const { id } = await app.issued();
    expect(await refusal(app.superadmin.patch(`/api/invoices/${id}`, { concept: 'x' }))).toEqual([
      409,
      'record_locked',
    ]);
    expect(await refusal(app.superadmin.delete(`/api/invoices/${id}`))).toEqual([409, 'record_locked']);
  });

  test('is locked in the database itself', async () => {
    const invoice = await app.issued();
    const draft = await app.draft({ lines: [line(1), line(2)] });
    const { id } = invoice;
    const copyLine = (position: number) =>
      `into invoices_lines select "parentId", ${position}, 'x', 1, 1, 0, 0, null, 1, null from invoices_lines where "parentId" = ${id}`;
    const statements = [
      ...[
        '"totalCents" = 1',
        "code = 'X'",
        "date = '2020-01-01'",
        'customer = null',
        "notes = 'x'",
        "status = 'draft'",
        '"lineCount" = 9',
      ].map((change) => `update invoices set ${change} where id = ${id}`),
      `delete from invoices where id = ${id}`,
      `update invoices_lines set quantity = 2 where "parentId" = ${id}`,
      `update invoices_lines set "parentId" = ${id} where "parentId" = ${draft.id} and position = 1`,
      `delete from invoices_lines where "parentId" = ${id}`,
      `insert ${copyLine(1)}`,
      ...(app.services.engine === 'sqlite'
        ? [`replace ${copyLine(0)}`, `replace into invoices select * from invoices where id = ${id}`]
        : []),
    ];
    for (const statement of statements)
      await expect(sql.raw(statement).execute(app.services.db), statement).rejects.toThrow(
        'an issued invoice cannot be changed',
      );
    expect(await read(id)).toEqual(invoice);
  });

  test('is duplicated as an undated draft', async () => {
    const invoice = await app.issued({ retentionRate: 15, serviceDate: '2026-10-01', notes: 'Grazas' });
    const copy = await app.editor.act('invoices', invoice.id, 'duplicate');
    const { lines, totalCents, notes } = invoice;
    expect(copy).toMatchObject({
      lines,
      totalCents,
      notes,
      status: 'draft',
      code: null,
      date: null,
      serviceDate: null,
      customer: null,
    });
  });
});

describe('access', () => {
  test('each role is refused what it may not do', async () => {
    const project = await app.admin.create('projects', { name: 'Trío', members: [{ userId: app.user.id }] });
    const draft = await app.draft({ projectId: project.id });
    const invoice = await app.issued({ projectId: project.id });
    const statusOf = async (role, id, verb) => (await app[role].post(`/api/invoices/${id}/${verb}`)).status;
    for (const verb of ['issue', 'payments', 'undo-payment', 'correct'])
      for (const role of ['editor', 'partner', 'user'])
        expect(await statusOf(role, invoice.id, verb), `${role} ${verb}`).toBe(403);
    for (const verb of ['send', 'duplicate'])
      for (const role of ['partner', 'user'])
        expect(await statusOf(role, invoice.id, verb), `${role} ${verb}`).toBe(403);
    expect(await statusOf('editor', draft.id, 'issue')).toBe(403);
    expect((await app.editor.delete(`/api/invoices/${draft.id}`)).status).toBe(403);
    expect((await app.editor.post('/api/invoices/issued-elsewhere', {})).status).toBe(403);
    expect((await app.partner.get('/api/invoices/series')).status).toBe(403);

    expect((await app.user.read('/api/invoices')).map(({ id }) => id)).toEqual([invoice.id]);
    expect(await app.user.read('/api/invoices/totals')).toMatchObject({ count: 1, outstandingCents: 12_100 });
    expect((await app.user.read('/api/invoices/ageing')).map(({ count }) => count)).toEqual([1, 0, 0, 0, 0]);
    expect(await app.user2.read('/api/invoices')).toEqual([]);
    for (const suffix of ['', '/pdf', '/history', '/warnings', '/verifactu']) {
      expect((await app.user.get(`/api/invoices/${draft.id}${suffix}`)).status).toBe(404);
      expect((await app.user2.get(`/api/invoices/${invoice.id}${suffix}`)).status).toBe(404);
    }
  });
});
