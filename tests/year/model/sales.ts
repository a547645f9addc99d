/** Invoices, their correctives and what customers pay. */
import { yearOf } from '../story/calendar';
import { addTo, percent, total } from './arithmetic';
import { moveMoney, post } from './books';

function nextCode(books, series: string, day: string) {
  const prefix = `${series}${yearOf(day)}`;
  addTo(books.lastNumbers, prefix, 1);
  return `${prefix}-${String(books.lastNumbers[prefix]).padStart(4, '0')}`;
}

/** `day` is when the VAT and the income arise. Form 347 goes by the date of the invoice. */
function sell(books, { customer }, { on, day = on, kind, base, vat }) {
  post(books, day, { 430: base + vat, 705: -base, 477: -vat });
  books.vat.push({ day, kind, base, vat });
  if (kind !== 'euSale') books.thirdParties.push({ day: on, party: customer, key: 'B', cents: base + vat });
}

/** A service to a business of another member state bears no Spanish VAT. */
function issue(books, key: string, { on, day, customer, base }) {
  const isAbroad = Boolean(books.contacts[customer].country);
  const vat = isAbroad ? 0 : percent(base, 21);
  books.invoices[key] = { code: nextCode(books, 'F', on), customer, base, vat, owed: base + vat };
  sell(books, books.invoices[key], { on, day, base, vat, kind: isAbroad ? 'euSale' : 'sale' });
}

function takeOff(books, invoice, on: string, base: number, vat = percent(base, 21)) {
  sell(books, invoice, { on, kind: 'saleCorrection', base: -base, vat: -vat });
  invoice.owed -= base + vat;
}

function invoiceJobs(books, key: string, on: string, jobKeys: string[]) {
  const jobs = jobKeys.map((job) => books.jobs[job]);
  const { date: day, customer } = jobs.at(-1);
  issue(books, key, { on, day, customer, base: total(jobs, ({ fee }) => fee) });
}

function movePayment(books, from: string, to: string, cents: number) {
  books.invoices[from].owed += cents;
  books.invoices[to].owed -= cents;
}

export const saleEvents = {
  invoice: (books, { on, job }) => invoiceJobs(books, job, on, [job]),
  invoiceTour: (books, { on, invoice, jobs }) => invoiceJobs(books, invoice, on, jobs),
  discount: (books, { on, invoice, base }) => takeOff(books, books.invoices[invoice], on, base),

  /** The job was declared once already, so the new invoice counts beside the corrective that cancels the first. */
  reissue(books, { on, invoice: key, customer }) {
    const { base } = books.invoices[key];
    takeOff(books, books.invoices[key], on, base);
    issue(books, key, { on, day: on, customer, base });
  },

  /** VAT Act, art. 80.Four: the VAT goes, and the price is still owed. */
  recoverVat(books, { on, invoice: key }) {
    takeOff(books, books.invoices[key], on, 0, books.invoices[key].vat);
  },

  writeOff(books, { on, invoice: key }) {
    const invoice = books.invoices[key];
    post(books, on, { 650: invoice.owed, 430: -invoice.owed });
    invoice.owed = 0;
  },

  /** `mistake` names the invoice that the office takes it for. */
  collect(books, { on, invoice: key, cents = books.invoices[key].owed, mistake }) {
    const { code, customer, owed } = books.invoices[key];
    const excess = Math.max(0, cents - owed);
    const text = `${books.contacts[customer].name} fra ${code}`;
    moveMoney(books, on, text, { 430: excess - cents, 438: -excess }, { invoice: key, takenFor: mistake });
    books.invoices[mistake ?? key].owed -= cents - excess;
    addTo(books.customerCredit, customer, excess);
  },

  rematchIncome(books, { from, to }) {
    movePayment(books, from, to, books.bank.find(({ takenFor }) => takenFor === from).cents);
  },

  useCredit(books, { on, invoice: key }) {
    const invoice = books.invoices[key];
    const cents = books.customerCredit[invoice.customer];
    post(books, on, { 438: cents, 430: -cents });
    invoice.owed -= cents;
    books.customerCredit[invoice.customer] = 0;
  },

  refund(books, { on, invoice: key }) {
    const invoice = books.invoices[key];
    moveMoney(books, on, `Devolucion ${invoice.code}`, { 430: -invoice.owed });
    invoice.owed = 0;
  },

  takeCash(books, { on, invoice: key, cents }) {
    post(books, on, { 570: cents, 430: -cents });
    books.invoices[key].owed -= cents;
    books.invoices[key].cash = cents;
  },

  moveCash: (books, { from, to }) => movePayment(books, from, to, books.invoices[from].cash),
  getGrant: (books, { on, cents }) =>
    moveMoney(books, on, 'Subvencion', { 759: -cents }, { category: 'otherIncome' }),
  remind() {},
};
