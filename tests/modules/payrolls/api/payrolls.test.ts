import { beforeAll, describe, expect, test } from 'vitest';
import { payrolls } from '@modules/payrolls/resource';
import { inTransaction } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import { useApp } from '@support/app';
import { pdfPages, pdfText, picture, tinyPdf } from '@support/files';
import { refusal } from '@support/payroll';

const app = useApp();
const PAYEE = { contributionGroup: '3', irpfRate: 2, dni: '00000014Z', socialSecurityNumber: '159000001400' };
const ARTIST = { date: '2026-10-03', contractType: 'artistic', contributionGroup: 3, days: 1, irpfRate: 2 };

const draft = (values = {}, by = app.admin) =>
  by.create('payrolls', { professionalId: app.user.id, date: '2026-10-03', grossCents: 180_00, ...values });
const approved = async (values?) => app.admin.act('payrolls', (await draft(values)).id, 'approve');
const preview = (values) => app.user.post('/api/payrolls/preview', { ...ARTIST, ...values });
const warningsOf = async (id) =>
  (await app.admin.read(`/api/payrolls/${id}/warnings`)).map(({ code }) => code);

beforeAll(async () => {
  for (const { id } of [app.user, app.user2]) await app.admin.update('users', id, PAYEE);
});

describe('a draft', () => {
  test("of an editor takes the person's data from the account, and no result from the request", async () => {
    const sent = { method: 'from_gross', irpfRate: 0, contributionGroup: '1', netCents: 1, status: 'paid' };
    expect(await draft(sent, app.editor)).toMatchObject({
      ...{ professionalTaxId: '00000014Z', socialSecurityNumber: '159000001400', contributionGroup: '3' },
      ...{ irpfRate: 2, netCents: 164_61, companyCostCents: 240_03, status: 'draft' },
    });
  });

  test('is solved from a company cost that includes its exempt expenses', async () => {
    expect(await draft({ grossCents: null, companyCostCents: 750_00, exemptCents: 50_00 })).toMatchObject({
      ...{ method: 'from_cost', budgetCents: 750_00, grossCents: 577_00, leftoverCents: 9_61 },
      // 577.00 less 22.27 of contributions and 11.54 of IRPF, plus the expenses.
      ...{ netCents: 593_19, companyCostCents: 740_39 },
    });
  });

  test('moves its period with its date and days, unless the period was typed', async () => {
    const loose = await app.admin.update('payrolls', (await draft()).id, { date: '2026-09-10', days: 2 });
    expect([loose.periodStart, loose.periodEnd]).toEqual(['2026-09-09', '2026-09-10']);
    const { id } = await draft({ periodStart: '2025-12-20', periodEnd: '2025-12-20' });
    const typed = await app.admin.update('payrolls', id, { date: '2026-09-10' });
    expect([typed.periodEnd, typed.breakdown.ratesFrom]).toEqual(['2025-12-20', '2025-01-01']);
  });

  test('stays with its person, whose data is in its history', async () => {
    const answer = await app.editor.patch(`/api/payrolls/${(await draft()).id}`, {
      professionalId: app.user2.id,
    });
    expect(refusal(answer)).toEqual([400, { professionalId: 'payslip_person_fixed' }]);
  });

  test('of an artist with no IRPF rate withholds the legal minimum, and says what the account lacks', async () => {
    const slip = await draft({ professionalId: (await app.addAccount({ contributionGroup: '5' })).id });
    expect(slip).toMatchObject({ irpfRate: 2, irpfCents: 3_60 });
    expect(await warningsOf(slip.id)).toEqual(['payee_unidentified']);
  });

  test('keeps the legal minimum only while it applies and the account has no rate', async () => {
    const person = await app.addAccount({ contributionGroup: '5' });
    const { id } = await draft({ professionalId: person.id });
    const permanent = { contractType: 'permanent', days: 30, grossCents: 2000_00 };
    expect(refusal(await app.admin.patch(`/api/payrolls/${id}`, permanent))).toEqual([
      400,
      { professionalId: 'irpf_rate_missing' },
    ]);
    const typed = await draft({ professionalId: person.id, irpfRate: 2 });
    expect((await app.admin.update('payrolls', typed.id, permanent)).irpfCents).toBe(40_00);

    await app.admin.update('users', person.id, { irpfRate: 12 });
    expect(refusal(await app.admin.post(`/api/payrolls/${id}/approve`))).toEqual([409, 'figures_outdated']);
    expect(await app.editor.update('payrolls', id, permanent)).toMatchObject({
      irpfRate: 12,
      netCents: 1630_00,
    });
  });

  test('names what is wrong and writes nothing', async () => {
    const before = await app.admin.read('/api/payrolls/totals');
    const bare = await app.addAccount();
    const withGroup = await app.addAccount({ contributionGroup: '5' });
    const pending = await app.addAccount({ ...PAYEE, status: 'pending' });
    for (const [values, errors] of [
      [{ professionalId: bare.id }, { professionalId: 'contribution_group_missing' }],
      [{ professionalId: withGroup.id, contractType: 'permanent' }, { professionalId: 'irpf_rate_missing' }],
      [{ professionalId: pending.id }, { professionalId: 'account_not_active' }],
      [{ periodStart: '2026-10-03', periodEnd: '2026-10-02' }, { periodEnd: 'ends_before_start' }],
      [{ grossCents: null }, { grossCents: 'required' }],
      [{ grossCents: 0 }, { grossCents: 'too_small' }],
      [{ netCents: 150_00 }, { companyCostCents: 'required' }],
      [{ netCents: 179_00, irpfCents: 3_60, companyCostCents: 240_00 }, { netCents: 'net_exceeds_earnings' }],
      [{ netCents: 150_00, companyCostCents: 179_99 }, { companyCostCents: 'cost_below_earnings' }],
    ]) {
      const body = { professionalId: app.user.id, date: '2026-10-03', grossCents: 180_00, ...values };
      expect(refusal(await app.admin.post('/api/payrolls', body))).toEqual([400, errors]);
    }
    expect(await app.admin.read('/api/payrolls/totals')).toEqual(before);
  });

  test("keeps an adviser's figures, and downloads as their PDF", async () => {
    const content = tinyPdf('from the adviser');
    const slip = await approved({
      ...{ date: '2023-05-31', netCents: 160_00, companyCostCents: 239_58, irpfCents: 3_60 },
      ...{ workerContributionsCents: 11_70, documentId: await app.admin.upload('nomina.pdf', content) },
    });
    expect(slip).toMatchObject({
      ...{ method: 'adviser', netCents: 160_00, breakdown: null },
      ...{ otherDeductionsCents: 4_70, employerContributionsCents: 59_58 },
    });
    expect((await app.user.get(`/api/payrolls/${slip.id}/pdf`)).bytes).toEqual(content);
    expect((await app.user2.get(`/api/payrolls/${slip.id}/files/${slip.documentId}`)).status).toBe(404);
  });

  test("is imported as the adviser's from a sheet with the three amounts", async () => {
    const { id } = await app.addAccount({ name: 'Importada' });
    const sheet =
      'Fecha;Profesional;Importe bruto;Importe neto;Coste de empresa\n31/05/2024;Importada;1.200,00;1.050,10;1.590,00';
    expect((await app.editor.postFile('/api/payrolls/import', 'nominas.csv', sheet)).status).toBeLessThan(
      300,
    );
    expect(await app.admin.read(`/api/payrolls?professionalId=${id}`)).toMatchObject([
      { method: 'adviser', status: 'draft', netCents: 1050_10, employerContributionsCents: 390_00 },
    ]);
  });

  test("warns when the person's month passes the cap", async () => {
    const values = { date: '2026-03-10', days: 5, grossCents: 3000_00 };
    expect(await warningsOf((await draft(values)).id)).toEqual([]);
    expect(await warningsOf((await draft({ ...values, date: '2026-03-20' })).id)).toEqual([
      'month_above_cap',
    ]);
  });
});

describe('an approved payslip', () => {
  test('is locked, and keeps what the account said', async () => {
    const person = await app.addAccount(PAYEE);
    const slip = await approved({ professionalId: person.id });
    await app.admin.update('users', person.id, { irpfRate: 20, dni: '00000015S' });
    const path = `/api/payrolls/${slip.id}`;
    expect(refusal(await app.admin.patch(path, { grossCents: 1 }))).toEqual([409, 'record_locked']);
    expect(refusal(await app.admin.delete(path))).toEqual([409, 'record_locked']);
    expect(refusal(await app.admin.post(`${path}/recalculate`))).toEqual([409, 'action_not_available']);
    expect(await app.admin.act('payrolls', slip.id, 'approve')).toEqual(slip);
  });

  test('keeps the employer that it was approved under, and its replacement takes the new one', async () => {
    const printed = async (id) => pdfText((await app.admin.get(`/api/payrolls/${id}/pdf`)).bytes);
    const unnamed = await approved();
    await app.admin.configure('organisation', { name: 'Vella Tramoia', taxId: 'F99999021', city: 'Lugo' });
    const lines = [{ userId: app.user.id }];
    const settlement = await app.admin.create('settlements', {
      concept: 'Concert',
      chargeCents: 500_00,
      lines,
    });
    const ids = [
      (await approved()).id,
      (await app.admin.act('settlements', settlement.id, 'approve')).lines[0].payrollId,
    ];
    const before = await Promise.all(ids.map(printed));
    expect(before[0]).toContain('Vella Tramoia F99999021 Lugo');
    expect(await printed(unnamed.id)).toContain('Vella Tramoia F99999021');

    await app.admin.configure('organisation', { name: 'Nova Tramoia', taxId: 'B99999039', city: 'Vigo' });
    expect(await Promise.all(ids.map(printed))).toEqual(before);
    await app.admin.act('payrolls', ids[0], 'void', { reason: 'Wrong' });
    expect(await printed((await app.admin.act('payrolls', ids[0], 'replace')).id)).toContain(
      'Nova Tramoia B99999039 Vigo',
    );
  });

  test('is paid, and must be marked unpaid before it is voided and replaced', async () => {
    const { id } = await approved();
    const act = (verb, body?) => app.admin.post(`/api/payrolls/${id}/${verb}`, body);
    expect(refusal(await act('pay', { paidOn: '2026-10-08' }))).toEqual([400, { paidOn: 'paid_in_future' }]);
    expect((await act('pay')).body).toMatchObject({ status: 'paid', paidOn: '2026-10-07' });
    expect(refusal(await act('void', { reason: 'Wrong' }))).toEqual([409, 'action_not_available']);
    expect((await act('unpay')).body).toMatchObject({ status: 'approved', paidOn: null });
    expect(refusal(await act('void'))).toEqual([400, { reason: 'required' }]);
    expect((await act('void', { reason: 'Wrong' })).body).toMatchObject({
      status: 'voided',
      voidReason: 'Wrong',
    });

    const replacement = (await act('replace')).body;
    expect(replacement).toMatchObject({
      status: 'draft',
      replacesId: id,
      netCents: 164_61,
      voidReason: null,
    });
    expect((await act('replace')).body.id).toBe(replacement.id);
  });

  test('cannot be voided while a bank file holds it', async () => {
    const { id } = await approved();
    await inTransaction(app.ctx(), async (ctx) =>
      changeRow(ctx, payrolls, await getRowUnchecked(ctx, payrolls, id), { inBankFile: true }),
    );
    const answer = await app.admin.post(`/api/payrolls/${id}/void`, { reason: 'Wrong' });
    expect(refusal(answer)).toEqual([409, 'payslip_in_bank_file']);
  });

  test("prints on one page with the worker's and the employer's contributions", async () => {
    await app.admin.configure('organisation', {
      logoId: await app.admin.upload('logo.png', await picture()),
    });
    const { id } = await approved({ concept: '<b>R&D</b> {{x}}', jobCategory: 'Singer', exemptCents: 26_67 });
    const { bytes } = await app.user.get(`/api/payrolls/${id}/pdf`, { 'accept-language': 'en-GB' });
    const pages = await pdfPages(bytes);
    expect(pages).toHaveLength(1);
    for (const text of [
      ...[
        '00000014Z',
        '159000001400',
        '<b>R&D</b> {{x}}',
        '4.7% of €180.00 €8.46',
        '23.6% of €180.00 €42.48',
      ],
      ...[
        'Total earned €206.67',
        'Total deducted €15.39',
        'Net amount €191.28',
        'Company cost €266.70',
        'sick leave',
      ],
    ])
      expect(pages[0]).toContain(text);
    expect(await pdfText((await app.admin.get(`/api/payrolls/${(await draft()).id}/pdf`)).bytes)).toContain(
      'BORRADOR',
    );
  });
});

describe('access', () => {
  test('a member finds only their own approved and paid payslips', async () => {
    const member = await app.addAccount(PAYEE);
    const own = { professionalId: member.id };
    const [visible, voided, unfinished, colleagues] = [
      await approved(own),
      await approved(own),
      await draft(own),
      await approved(),
    ];
    await app.admin.act('payrolls', voided.id, 'void', { reason: 'Twice' });
    expect((await member.read('/api/payrolls')).map(({ id }) => id)).toEqual([visible.id]);
    expect(await member.read('/api/payrolls/totals')).toMatchObject({ count: 1, netCents: 164_61 });
    expect(await member.read(`/api/payrolls?professionalId=${app.user.id}`)).toEqual([]);
    for (const { id } of [voided, unfinished, colleagues])
      for (const part of ['', '/pdf', '/history', '/warnings'])
        expect((await member.get(`/api/payrolls/${id}${part}`)).status).toBe(404);
  });

  test('only admins approve, pay and void, and only the office drafts', async () => {
    const { id } = await approved();
    for (const [account, verbs] of [
      [app.editor, ['approve', 'pay', 'unpay', 'void']],
      [app.partner, Object.keys(payrolls.actions)],
      [app.user, Object.keys(payrolls.actions)],
    ])
      for (const verb of verbs) expect((await account.post(`/api/payrolls/${id}/${verb}`)).status).toBe(403);
    expect((await app.editor.delete(`/api/payrolls/${(await draft()).id}`)).status).toBe(403);
    expect((await app.user.post('/api/payrolls', { professionalId: app.user.id })).status).toBe(403);
  });
});

describe('rates', () => {
  const nextYear = async (changes = {}) => ({
    ...(await app.admin.read('/api/payrolls/terms')).tables[0],
    ...{ validFrom: '2027-01-01', source: 'Made up for 2027', commonWorkerRate: 5, ...changes },
  });

  test('that change under a draft must be recalculated before it is approved', async () => {
    const { id } = await draft();
    await app.admin.configure('pay', { accidentRate: 3, fogasaExemption: 'everyone' });
    expect(await warningsOf(id)).toContain('figures_outdated');
    expect(refusal(await app.admin.post(`/api/payrolls/${id}/approve`))).toEqual([409, 'figures_outdated']);
    // 2.70 more for accidents, 0.36 less for FOGASA.
    expect((await app.editor.act('payrolls', id, 'recalculate')).companyCostCents).toBe(242_37);
    await app.admin.act('payrolls', id, 'approve');
    await app.admin.configure('pay', { accidentRate: 1.5, fogasaExemption: 'nobody' });
    expect((await app.admin.read(`/api/payrolls/${id}`)).companyCostCents).toBe(242_37);
  });

  test('of a new year apply once an admin adds them, but not to what was approved', async () => {
    const early = await approved({ date: '2027-01-15' });
    expect(await warningsOf(early.id)).toEqual(['rates_provisional']);
    // The equity mechanism's 0.17% of 2027 takes 0.31, where 0.15% took 0.27.
    const table = await app.admin.create('rate-tables', await nextYear());
    expect((await preview({ date: '2027-01-15', grossCents: 180_00 })).body).toMatchObject({
      netCents: 164_03,
      breakdown: { ratesSource: 'Made up for 2027', notices: [] },
    });
    expect((await preview({ date: '2026-12-31', grossCents: 180_00 })).body.netCents).toBe(164_61);
    expect((await app.admin.read(`/api/payrolls/${early.id}`)).netCents).toBe(164_57);
    expect(await warningsOf(early.id)).toContain('rates_superseded');

    const again = await app.admin.post('/api/rate-tables', await nextYear());
    expect(refusal(again)).toEqual([400, { validFrom: 'rate_table_exists' }]);
    expect((await app.admin.delete(`/api/rate-tables/${table.id}`)).status).toBe(200);
  });

  test('that contradict themselves are refused, and only admins write them', async () => {
    const wrong = await nextYear({ band3BaseCents: 400_00, group1MinimumCents: 6000_00 });
    expect(refusal(await app.admin.post('/api/rate-tables', wrong))).toEqual([
      400,
      { band3BaseCents: 'below_previous_band', group1MinimumCents: 'above_maximum_base' },
    ]);
    for (const account of [app.editor, app.partner, app.user]) {
      expect((await account.post('/api/rate-tables', await nextYear())).status).toBe(403);
      expect((await account.patch('/api/settings/pay', { commissionRate: 0 })).status).toBe(403);
    }
  });
});
