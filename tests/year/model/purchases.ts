/** What the cooperative buys, and the bank's own debits. */
import { daysAfter, yearOf } from '../story/calendar';
import { percent } from './arithmetic';
import { moveMoney, post } from './books';

/** Returns what is owed to the supplier. Form 347 leaves out whatever bears a withholding. */
function enter(books, { day, from, base, kind = 'purchase', account = '629', retentionRate = 0 }) {
  const [vat, retention] = [percent(base, 21), percent(base, retentionRate)];
  const cents = base + vat - retention;
  post(books, day, { [account]: base, 472: vat, 4751: -retention, 410: -cents });
  books.vat.push({ day, kind, base, vat });
  if (!retention) books.thirdParties.push({ day, party: from, key: 'A', cents });
  return cents;
}

const billOf = (books, key: string) => books.bills.find(({ purchase }) => purchase === key);

export const purchaseEvents = {
  buy(books, { on: day, purchase, from, base, job, account, due = day }) {
    const bill = { day, purchase, from, base, job, account, due, kind: account ? 'investment' : 'purchase' };
    books.bills.push({ ...bill, cents: enter(books, bill) });
    if (job) books.jobs[job].costs += base;
  },

  creditNote(books, { on: day, purchase, base }) {
    const { from, job } = billOf(books, purchase);
    books.bills.push({
      due: day,
      cents: enter(books, { day, from, base: -base, kind: 'purchaseCorrection' }),
    });
    if (job) books.jobs[job].costs -= base;
  },

  retypePurchase(books, { purchase, base }) {
    const bill = billOf(books, purchase);
    enter(books, { ...bill, base: -bill.base });
    bill.cents = enter(books, { ...bill, base });
  },

  /** A freelancer invoices their share, with VAT and less 15% (IRPF regulation, art. 95.1). */
  billShare(books, { on: day, job, who }) {
    const base = books.jobs[job].freelancers[who];
    const cents = enter(books, { day, base, account: '623', retentionRate: 15 });
    const withholds = {
      who,
      isProfessional: true,
      earnedIn: yearOf(day),
      gross: base,
      irpf: percent(base, 15),
    };
    books.bills.push({ who, due: day, cents, withholds });
  },

  /** A ticket deducts no VAT. This one comes out of the project's fund, and is owed to whoever paid it. */
  ticket(books, { on, who, cents }) {
    post(books, on, { 551: cents, 465: -cents });
    books.bills.push({ who, due: on, cents, isTicket: true });
  },

  /** It is paid by direct debit. Its withholding goes in form 115, and in neither the 111 nor the 190. */
  rent(books, { on: day, from, base, retentionRate }) {
    const cents = enter(books, { day, base, retentionRate, account: '621' });
    moveMoney(books, daysAfter(day, 2), `Recibo ${books.contacts[from].name}`, { 410: cents });
    books.rentWithheld.push({ day, cents: percent(base, retentionRate) });
  },

  endLease() {},
  bankFee: (books, { on, cents }) => moveMoney(books, on, 'Comision de mantenimiento', { 626: cents }),
  insure: (books, { on, cents }) => moveMoney(books, on, 'Seguro', { 626: cents }, { takenFor: 'bankFees' }),

  rematchInsurance(books) {
    const { date, cents } = books.bank.find(({ takenFor }) => takenFor === 'bankFees');
    post(books, date, { 626: cents, 629: -cents });
  },
};
