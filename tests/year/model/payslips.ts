/** Payslips: how one enters the books, when its withholding arises, and what its month adds to it. */
import { lastDayOf, monthOf, yearOf } from '../story/calendar';
import { TERMS } from '../story/cast';
import { addTo, fraction, percent, total } from './arithmetic';
import { post } from './books';
import { contributionsOn, contributionsWithin, FRESH_MONTH } from './contributions';
import { ratesOn } from './rates';

const FIGURES = ['gross', 'severance', 'exempt', 'employer', 'worker', 'irpf'];
const DECLARED = ['gross', 'exempt', 'worker', 'irpf'];

export const netOf = ({ gross, exempt, worker, irpf }) => gross + exempt - worker - irpf;

export const addedUp = (payslips) =>
  Object.fromEntries(FIGURES.map((name) => [name, total(payslips, (payslip) => payslip[name])]));

export const payslipsOf = (books, who: string, month: string) =>
  books.payslips.filter((payslip) => payslip.who === who && monthOf(payslip.day) === month);

/** A cost belongs to the day of the work, whenever it is paid. */
function enter(books, payslip, sign: number) {
  const { who, day, gross, severance, exempt, employer, worker, irpf } = payslip;
  const amounts = {
    [books.people[who].hiredAs === 'member' ? 647 : 640]: gross - severance,
    ...{ 641: severance, 642: employer, 629: exempt },
    ...{ 476: -employer - worker, 4751: -irpf, 465: -netOf(payslip) },
  };
  post(books, day, Object.fromEntries(Object.entries(amounts).map(([key, cents]) => [key, sign * cents])));
  addTo(books.owedTo, who, sign * netOf(payslip));
}

export function addPayslip(books, values) {
  const irpfRate = values.irpfRate ?? books.people[values.who].irpfRate;
  const payslip = { severance: 0, exempt: 0, taxable: 0, irpf: percent(values.gross, irpfRate), ...values };
  Object.assign(payslip, { irpfRate, payments: [] });
  books.payslips.push(payslip);
  enter(books, payslip, 1);
  return payslip;
}

function declare(books, payslip, paidOn: string, figures) {
  const payment = { who: payslip.who, day: paidOn, earnedIn: yearOf(payslip.day), ...figures };
  payslip.payments.push(payment);
  books.withheld.push(payment);
}

const undeclared = (payslip, name: string) => payslip[name] - total(payslip.payments, (each) => each[name]);
const figuresBy = (value) => Object.fromEntries(DECLARED.map((name) => [name, value(name)]));

/** A withholding arises when the money is paid (IRPF regulation, art. 78.1). */
export function markPaid(books, payslip, paidOn: string) {
  const rest = figuresBy((name) => undeclared(payslip, name));
  declare(books, payslip, paidOn, rest);
  payslip.isPaid = true;
}

/** What the old ones had paid was paid then, as far as the new one bears it out. The money stays with the person. */
export function replacePayslips(books, old, replacement?) {
  for (const payslip of old) {
    books.payslips.splice(books.payslips.indexOf(payslip), 1);
    enter(books, payslip, -1);
    for (const payment of payslip.payments) {
      books.withheld.push({ ...payment, declaredIn: undefined, ...figuresBy((name) => -payment[name]) });
      if (!replacement) continue;
      const borneOut = figuresBy((name) => Math.min(payment[name], undeclared(replacement, name)));
      declare(books, replacement, payment.day, borneOut);
    }
  }
}

/** The month's jobs worked out again, one after another, under one maximum base and at the rates now known. */
function wholeMonth(books, jobs) {
  let before = FRESH_MONTH;
  return jobs.map(({ budget, gross, work, day }) => {
    const rates = ratesOn(day, books);
    const due = budget
      ? contributionsWithin(budget, work, rates, before)
      : contributionsOn(gross, work, rates, before);
    before = { base: before.base + due.base, gross: before.gross + due.gross };
    return due;
  });
}

/** One more payslip, for what the whole month differs by. Artists' compensation is twelve days' pay a year. */
export function adjustMonth(books, who: string, month: string, today: string) {
  const own = payslipsOf(books, who, month).filter(({ isBureau }) => !isBureau);
  const jobs = own.filter(({ work }) => work);
  const [due, booked] = [wholeMonth(books, jobs), addedUp(own)];
  const compensated = jobs.filter(
    ({ work, day }) => work.hiredAs === 'artistic' && day >= TERMS.severanceFrom,
  );
  const wages = total(compensated, ({ gross, taxable }) => gross - taxable);
  const severance = fraction(wages, 12, 365);
  const lacking = (name: string) => total(due, (job) => job[name]) - booked[name];
  const figures = {
    ...{ gross: lacking('gross') + severance, severance: severance - booked.severance },
    ...{ employer: lacking('employer'), worker: lacking('worker') },
  };
  if (!Object.values(figures).some(Boolean)) return;
  const payslip = addPayslip(books, {
    who,
    day: lastDayOf(month),
    irpfRate: own.at(-1).irpfRate,
    ...figures,
  });
  if (netOf(payslip) <= 0) markPaid(books, payslip, today);
}
