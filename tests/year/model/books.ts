/** The cooperative on paper: its journal, its bank account and what each person is owed. */
import { daysAfter, monthOf } from '../story/calendar';
import { CONTACTS, OPENING, PEOPLE, PROJECTS, TERMS } from '../story/cast';
import { addTo, total, withoutZeros } from './arithmetic';

/** Debits are positive. Nothing is entered in a locked period. */
export function post(books, day: string, amounts) {
  if (total(Object.values(amounts)) !== 0) throw new Error(`Unbalanced: ${JSON.stringify(amounts)}`);
  const date = day > books.lockedUntil ? day : daysAfter(books.lockedUntil, 1);
  for (const [account, cents] of Object.entries(amounts)) books.journal.push({ date, account, cents });
}

/** A line of the bank's statement, against these accounts. Money that comes in is a credit to them. */
export function moveMoney(books, date: string, text: string, amounts, more = {}) {
  const cents = -total(Object.values(amounts));
  if (cents === 0) return;
  post(books, date, { ...amounts, 572: cents });
  books.bank.push({ date, cents, text: text.toUpperCase(), ...more });
}

export function openBooks() {
  const members = Object.keys(PEOPLE).filter((who) => PEOPLE[who].isMember);
  const books = {
    ...structuredClone({ people: PEOPLE, projects: PROJECTS, contacts: CONTACTS }),
    ...{ lockedUntil: '', hasFinalRates: false, vatCredit: 0, socialSecurityPaid: 0 },
    ...{ journal: [], bank: [], payslips: [], bills: [], closedMonths: [] },
    // What the returns are made from. Each item notes the quarter that declared it.
    ...{ vat: [], withheld: [], rentWithheld: [], thirdParties: [] },
    ...{ jobs: {}, invoices: {}, lastNumbers: {}, customerCredit: {}, owedTo: {}, returns: {}, stock: {} },
    capital: Object.fromEntries(members.map((who) => [who, TERMS.capital])),
  };
  post(books, OPENING.on, {
    572: OPENING.bank,
    112: -OPENING.reserve,
    1000: -members.length * TERMS.capital,
  });
  return books;
}

export function balancesOf(books) {
  const balances = {};
  for (const { account, cents } of books.journal) addTo(balances, account, cents);
  return withoutZeros(balances);
}

/** Income less costs, which are groups 7 and 6 of the chart. */
export function resultsByMonth(books) {
  const results = {};
  for (const { date, account, cents } of books.journal)
    if (account >= '6') addTo(results, monthOf(date), -cents);
  return withoutZeros(results);
}
