/** Salaries, paydays and the month's closing. */
import { expect } from 'vitest';
import { lastDayOf, monthOf } from '../story/calendar';
import { CONTACTS, FINAL_RATES, PEOPLE } from '../story/cast';

/** A replacement that is due no more than was paid for the first goes in no file. */
const isCovered = ({ earlierPayment, amountCents }) => earlierPayment?.paidCents >= amountCents;

async function approvePayslip({ admin }, values) {
  await admin.act('payrolls', (await admin.create('payrolls', values)).id, 'approve');
}

export const payWork = {
  async hire(office, { on, who }) {
    const { id } = await office.admin.create('contracts', {
      ...{ professionalId: office.people[who].id, startDate: on },
      ...{ contractType: PEOPLE[who].hiredAs, registeredOn: on },
    });
    await office.people[who].act('contracts', id, 'accept');
  },

  async endContract({ admin, people }, { on, who }) {
    const [{ id }] = await admin.read(`/api/contracts?professionalId=${people[who].id}`);
    expect(await admin.update('contracts', id, { endDate: on })).toMatchObject({ status: 'signed' });
  },

  salary: (office, { on, who, gross }) =>
    approvePayslip(office, {
      ...{ professionalId: office.people[who].id, date: on },
      ...{ contractType: PEOPLE[who].hiredAs, grossCents: gross },
    }),

  bureauPayslip(office, { who, month }) {
    const { gross, exempt, employer, worker, irpf } = office.outside.bureauPayslip;
    return approvePayslip(office, {
      ...{ professionalId: office.people[who].id, date: lastDayOf(month), method: 'adviser' },
      ...{ grossCents: gross, exemptCents: exempt, workerContributionsCents: worker, irpfCents: irpf },
      ...{ netCents: gross + exempt - worker - irpf, companyCostCents: gross + exempt + employer },
    });
  },

  /** The rent goes by direct debit, so it is left out. */
  async payday({ admin, files }, { on }) {
    const { payslips, purchases } = await admin.read('/api/transfers/payable?_end=100');
    for (const { id } of payslips.filter(isCovered)) await admin.act('payrolls', id, 'pay');
    const lines = payslips
      .filter((payslip) => !isCovered(payslip))
      .map(({ id, earlierPayment }) => ({ payrollId: id, ...(earlierPayment && { pays: 'difference' }) }));
    const bills = purchases
      .filter(({ dueDate, name }) => dueDate <= on && name !== CONTACTS.landlord.name)
      .map(({ id }) => ({ purchaseId: id }));
    if (lines.length + bills.length === 0) return;
    const { id } = await admin.create('transfers', { executionDate: on, lines, purchases: bills });
    files.push({ on, xml: String((await admin.get(`/api/transfers/${id}/xml`)).bytes) });
    await admin.act('transfers', id, 'pay');
  },

  closeMonth: ({ admin }, { month }) => admin.act('pay-months', month, 'close'),

  async finalRates({ admin }, { on }) {
    const [provisional] = (await admin.read('/api/payrolls/terms')).tables;
    const bands = FINAL_RATES.bands.flatMap(([limit, base], index) => [
      [`band${index + 1}LimitCents`, limit],
      [`band${index + 1}BaseCents`, base],
    ]);
    await admin.create('rate-tables', {
      ...{ ...provisional, ...Object.fromEntries(bands), source: 'Orde inventada de 2027' },
      ...{ maximumBaseCents: FINAL_RATES.maximumBase, minimumBaseCents: FINAL_RATES.minimumBase },
      ...{ group3MinimumCents: FINAL_RATES.group3Minimum, surchargeCents: FINAL_RATES.surcharge },
      band4BaseCents: FINAL_RATES.topBandBase,
    });
    await admin.act('pay-months', monthOf(on), 'approve');
  },

  setIrpfRate: ({ admin, people }, { who, irpfRate }) => admin.update('users', people[who].id, { irpfRate }),

  async handInForm145({ admin, people }, { who, children }) {
    const { id } = await people[who].create('tax-forms', {
      children: children.map((birthYear) => ({ birthYear })),
    });
    await admin.act('tax-forms', id, 'accept');
    await admin.act('tax-forms', id, 'apply');
  },
};
