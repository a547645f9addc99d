/** Salaries, paydays, the month's closing and the members' accounts. */
import { lastDayOf, monthOf } from '../story/calendar';
import { TERMS } from '../story/cast';
import { addTo, total } from './arithmetic';
import { moveMoney, post } from './books';
import { contributionsOn } from './contributions';
import { addedUp, addPayslip, adjustMonth, markPaid, payslipsOf, replacePayslips } from './payslips';
import { ratesOn } from './rates';

function adjust(books, month: string, today: string) {
  for (const who of Object.keys(books.people)) adjustMonth(books, who, month, today);
}

function handOver(books, on: string, who: string, cents: number, text: string) {
  moveMoney(books, on, `${text} ${books.people[who].name}`, { 465: cents });
  addTo(books.owedTo, who, -cents);
}

function moveCapital(books, on: string, who: string, cents: number) {
  moveMoney(books, on, `Capital ${books.people[who].name}`, { 1000: -cents });
  addTo(books.capital, who, cents);
}

function chargeFee(books, day: string, who: string) {
  post(books, day, { 465: TERMS.monthlyFee, 756: -TERMS.monthlyFee });
  addTo(books.owedTo, who, -TERMS.monthlyFee);
}

function setIrpfRate(books, { who, irpfRate }) {
  books.people[who].irpfRate = irpfRate;
}

export const payEvents = {
  hire() {},
  endContract() {},
  anonymise() {},
  setIrpfRate,
  handInForm145: setIrpfRate,

  salary(books, { on: day, who, gross }) {
    const work = { hiredAs: books.people[who].hiredAs, days: 30 };
    addPayslip(books, { who, day, work, ...contributionsOn(gross, work, ratesOn(day, books)) });
  },

  /** One file pays the bills that are due, and gives whoever has a payslip waiting all that they are owed. */
  payday(books, { on }) {
    const waiting = books.payslips.filter(({ isPaid }) => !isPaid);
    const amounts = {};
    for (const who of new Set(waiting.map((payslip) => payslip.who))) {
      const cents = Math.max(0, books.owedTo[who]);
      addTo(amounts, 465, cents);
      books.owedTo[who] -= cents;
    }
    for (const payslip of waiting) markPaid(books, payslip, on);
    for (const bill of books.bills.filter(({ isPaid, due }) => !isPaid && due <= on)) {
      addTo(amounts, bill.isTicket ? 465 : 410, bill.cents);
      if (bill.withholds) books.withheld.push({ ...bill.withholds, day: on, exempt: 0, worker: 0 });
      bill.isPaid = true;
    }
    moveMoney(books, on, 'Remesa de transferencias', amounts);
  },

  /** It also brings up to date the months that were closed before. */
  closeMonth(books, { on, month }) {
    books.closedMonths.push(month);
    for (const each of books.closedMonths) adjust(books, each, on);
  },

  /** The office does not wait for the next closing. */
  finalRates(books, { on }) {
    books.hasFinalRates = true;
    for (const month of books.closedMonths) adjust(books, month, on);
  },

  /** The bureau finds less to take from the worker. Its payslip stands for the person's whole month. */
  bureauPayslip(books, { who, month, netHigherBy }) {
    const ours = payslipsOf(books, who, month);
    const figures = addedUp(ours);
    figures.worker -= netHigherBy;
    books.bureauPayslip = addPayslip(books, { who, day: lastDayOf(month), isBureau: true, ...figures });
    replacePayslips(books, ours, books.bureauPayslip);
  },

  /** The Treasury debits a month at the end of the next, with any difference of earlier ones. */
  paySocialSecurity(books, { on, month }) {
    const worked = books.payslips.filter(({ day }) => monthOf(day) <= month);
    const due = total(worked, ({ employer, worker }) => employer + worker);
    moveMoney(books, on, 'TGSS cotizacion', { 476: due - books.socialSecurityPaid });
    books.socialSecurityPaid = due;
  },

  chargeFees(books, { on }) {
    for (const [who, { isMember }] of Object.entries(books.people)) if (isMember) chargeFee(books, on, who);
  },

  advance(books, { on, who, cents }) {
    handOver(books, on, who, cents, 'Anticipo');
    books.lastAdvance = cents;
  },

  moveAdvance(books, { from, to }) {
    addTo(books.owedTo, from, books.lastAdvance);
    addTo(books.owedTo, to, -books.lastAdvance);
  },

  leave(books, { who, project, successor }) {
    const { shares } = books.projects[project];
    shares[successor] = shares[who];
    delete shares[who];
    books.people[who].isMember = false;
  },

  /** The fee is due for the month in which they join. */
  join(books, { on, who }) {
    books.people[who].isMember = true;
    moveCapital(books, on, who, TERMS.capital);
    chargeFee(books, `${monthOf(on)}-01`, who);
  },

  squareUp(books, { on, who }) {
    handOver(books, on, who, books.owedTo[who], 'Liquidacion');
    moveCapital(books, on, who, -books.capital[who]);
  },

  /** The assembly's decision, which the adviser types. */
  allotResult: (books, { on, toReserve }) => post(books, on, { 129: toReserve, 112: -toReserve }),
};
