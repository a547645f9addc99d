/**
 * Works the year out from its story. It imports nothing of the program: its rules are the law's, and the
 * cooperative's own terms as docs/payroll.md states them.
 */
import { monthOf } from '../story/calendar';
import { addTo, withoutZeros } from './arithmetic';
import { balancesOf, openBooks } from './books';
import { jobEvents } from './jobs';
import { payEvents } from './pay';
import { addedUp, netOf, payslipsOf } from './payslips';
import { purchaseEvents } from './purchases';
import { returnEvents } from './returns';
import { saleEvents } from './sales';

/** Each person's monthly payslip. */
export function payOf(books, month: string) {
  const paid = books.payslips.filter(({ day }) => monthOf(day) === month).map(({ who }) => who);
  return Object.fromEntries(
    paid.map((who) => {
      const figures = addedUp(payslipsOf(books, who, month));
      delete figures.severance;
      return [who, { ...figures, net: netOf(figures) }];
    }),
  );
}

function takeStock(books, { month }) {
  const members = { ...books.owedTo };
  for (const { who, cents, isPaid } of books.bills) if (who && !isPaid) addTo(members, who, cents);
  const invoices = Object.values(books.invoices).map(({ code, owed }) => [code, owed]);
  books.stock[month] = {
    accounts: balancesOf(books),
    members: withoutZeros(members),
    capital: withoutZeros(books.capital),
    invoices: withoutZeros(Object.fromEntries(invoices)),
    pay: payOf(books, month),
  };
}

const EVENTS = {
  ...{ ...jobEvents, ...saleEvents, ...purchaseEvents, ...payEvents, ...returnEvents },
  takeStock,
  matchStatement() {},
};

export function workOut(diary) {
  const books = openBooks();
  for (const event of diary) EVENTS[event.do](books, event);
  return books;
}
