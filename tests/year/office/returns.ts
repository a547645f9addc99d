/** Filing the returns, and the year's one typed entry. */
import { expect } from 'vitest';
import { downloadReturn, fileReturn, readReturn } from '@support/tax-returns';

/** The office files in spite of this warning, and invoices that job a month late. */
const OVERLOOKED = { '303 2027-1': ['return_draft_invoices'] };

export const records190 = ({ rows }) =>
  Object.fromEntries(
    rows.map(({ taxId, kind, accrualYear, baseCents, taxCents, contributionsCents }) => [
      [taxId, kind, accrualYear].filter(Boolean).join(' '),
      [baseCents, taxCents, contributionsCents],
    ]),
  );

export const records347 = ({ rows }) =>
  Object.fromEntries(rows.map(({ taxId, kind, quarterCents }) => [`${taxId} ${kind}`, quarterCents]));

/** An earlier return that has come to differ is carried into this one, if the program warns of it. */
async function carryDifferences({ app, admin }, form: string, period: string) {
  const { checks } = await readReturn(app, form, period);
  for (const { path } of checks.filter(({ code }) => code === 'return_has_difference')) {
    const { filed } = await admin.read(`/api/tax-returns/${path.split('/').at(-1)}`);
    await admin.act('filed-returns', filed.id, 'carry');
  }
}

async function file(office, form: string, period: string, more = {}) {
  const { app } = office;
  await carryDifferences(office, form, period);
  const draft = await readReturn(app, form, period);
  const doubts = draft.checks.map(({ code }) => code).filter((code) => code !== 'return_open_payslips');
  expect(doubts, `${form} ${period}`).toEqual(OVERLOOKED[`${form} ${period}`] ?? []);
  if (form !== '390') await downloadReturn(app, form, period);
  await fileReturn(app, form, period, { receiptNumber: form.padEnd(13, '0'), ...more });
  office.returns[`${form} ${period}`] = { 190: records190, 347: records347 }[form]?.(draft) ?? draft.boxes;
}

export const returnWork = {
  fileWithholding: (office, { quarter }) => file(office, '111', quarter),
  fileVat: (office, { quarter }) => file(office, '303', quarter, { locksBooks: true }),

  async fileYearly(office, { forms, year }) {
    for (const form of forms) await file(office, form, String(year));
  },

  async rectifyVat({ app, returns }, { quarter }) {
    await downloadReturn(app, '303', quarter, '&rectifying=true');
    await fileReturn(app, '303', quarter, { isRectifying: true });
    returns[`303 ${quarter} rectified`] = (await readReturn(app, '303', quarter)).boxes;
  },

  allotResult: ({ admin }, { on, year, toReserve }) =>
    admin.create('entries', {
      ...{ date: on, concept: `Reparto do resultado de ${year}` },
      lines: [
        { account: '129', debitCents: toReserve },
        { account: '112', creditCents: toReserve },
      ],
    }),
};
