/** The tax returns, by the boxes of the agency's designs. What turns up late joins the next return that is filed. */
import { lastDayOfQuarter, quarterOf, yearOf } from '../story/calendar';
import { addTo, total, withoutZeros } from './arithmetic';
import { moveMoney, post } from './books';

const THIRD_PARTY_THRESHOLD = 3005_06;

/** Returns all that the quarter has declared, with what it takes in now. */
function declare(items, quarter: string) {
  for (const item of items) if (quarterOf(item.day) <= quarter) item.declaredIn ??= quarter;
  return items.filter(({ declaredIn }) => declaredIn === quarter);
}

const declaredInYear = (items, year: number) =>
  items.filter(({ declaredIn, day }) => yearOf(declaredIn ?? day) === year);

function vatSums(items) {
  const sumOf =
    (name: string) =>
    (...kinds: string[]) =>
      total(items, (item) => (kinds.includes(item.kind) ? item[name] : 0));
  const [base, vat] = [sumOf('base'), sumOf('vat')];
  const [output, input] = [
    vat('sale', 'saleCorrection'),
    vat('purchase', 'investment', 'purchaseCorrection'),
  ];
  return { base, vat, output, input, net: output - input };
}

function form303(items, credit: number, paidBefore = 0) {
  const { base, vat, output, input, net } = vatSums(items);
  const used = Math.max(0, Math.min(credit, net));
  return {
    ...{ '07': base('sale'), '09': vat('sale'), 14: base('saleCorrection'), 15: vat('saleCorrection') },
    ...{ 28: base('purchase'), 29: vat('purchase'), 30: base('investment'), 31: vat('investment') },
    ...{ 40: base('purchaseCorrection'), 41: vat('purchaseCorrection'), 59: base('euSale') },
    ...{ 27: output, 45: input, 46: net, 64: net, 66: net, 110: credit, 78: used, 87: credit - used },
    ...{ 69: net - used, 70: paidBefore, 71: net - used - paidBefore },
  };
}

function form390(books, year: number) {
  const { base, vat, output, input, net } = vatSums(declaredInYear(books.vat, year));
  const sales = base('sale', 'saleCorrection');
  return {
    ...{ '05': base('sale'), '06': vat('sale'), 29: base('saleCorrection'), 30: vat('saleCorrection') },
    ...{ 33: sales, 34: output, 47: output, 99: sales, 103: base('euSale'), 108: sales + base('euSale') },
    ...{ 605: base('purchase'), 606: vat('purchase'), 48: base('purchase'), 49: vat('purchase') },
    ...{ 639: base('purchaseCorrection'), 62: vat('purchaseCorrection'), 64: input },
    // Both quarters of 2026 end with something to pay.
    ...{ 65: net, 84: net, 86: net, 95: net },
  };
}

function form111(items) {
  const boxesOf = (isProfessional: boolean) => {
    const own = items.filter((item) => Boolean(item.isProfessional) === isProfessional);
    const byPerson = {};
    for (const { who, gross } of own) addTo(byPerson, who, gross);
    const people = Object.keys(withoutZeros(byPerson)).length;
    return [people, total(own, ({ gross }) => gross), total(own, ({ irpf }) => irpf)];
  };
  const [pay, fees] = [boxesOf(false), boxesOf(true)];
  return {
    ...{ '01': pay[0], '02': pay[1], '03': pay[2], '07': fees[0], '08': fees[1], '09': fees[2] },
    ...{ 28: pay[2] + fees[2], 30: pay[2] + fees[2] },
  };
}

/** Key A is pay, of contract type 2 if temporary; G01 a professional's fee; L01 exempt travel. Arrears name their year. */
export function records190(books, year: number) {
  const records = {};
  function add(key: string, amounts: number[]) {
    records[key] = amounts.map((cents, index) => cents + (records[key]?.[index] ?? 0));
  }
  for (const { who, earnedIn, gross, irpf, worker, exempt } of declaredInYear(books.withheld, year)) {
    const { dni, hiredAs } = books.people[who];
    const kind = { freelance: 'G01', member: 'A1' }[hiredAs] ?? 'A2';
    const arrears = earnedIn < year ? ` ${earnedIn}` : '';
    add(`${dni} ${kind}${arrears}`, [gross, irpf, worker]);
    add(`${dni} L01${arrears}`, [exempt, 0, 0]);
  }
  return Object.fromEntries(Object.entries(records).filter(([, amounts]) => amounts.some(Boolean)));
}

/** Each party's four quarters, with VAT. */
export function records347(books, year: number) {
  const records = {};
  for (const { day, party, key, cents } of books.thirdParties.filter((each) => yearOf(each.day) === year)) {
    const quarters = (records[`${books.contacts[party].taxId} ${key}`] ??= [0, 0, 0, 0]);
    quarters[Number(quarterOf(day).at(-1)) - 1] += cents;
  }
  return Object.fromEntries(Object.entries(records).filter(([, own]) => total(own) > THIRD_PARTY_THRESHOLD));
}

/** Filing clears the two VAT accounts. `earlier` is the return that this one rectifies. */
function settleVat(books, on: string, quarter: string, earlier = {}) {
  const brought = earlier[110] ?? books.vatCredit;
  const boxes = form303(declare(books.vat, quarter), brought, earlier[69]);
  const [toPay, credit] = [Math.max(0, boxes[71]), boxes[87] + Math.max(0, -boxes[69])];
  const more = (box: number) => boxes[box] - (earlier[box] ?? 0);
  post(books, on, { 477: more(27), 472: -more(45), 4700: credit - books.vatCredit, 4750: -toPay });
  moveMoney(books, on, 'AEAT modelo 303', { 4750: toPay });
  books.vatCredit = credit;
  return boxes;
}

export const returnEvents = {
  fileVat(books, { on, quarter }) {
    books.returns[`303 ${quarter}`] = settleVat(books, on, quarter);
    books.lockedUntil = lastDayOfQuarter(quarter);
  },

  rectifyVat(books, { on, quarter }) {
    const earlier = books.returns[`303 ${quarter}`];
    books.returns[`303 ${quarter} rectified`] = settleVat(books, on, quarter, earlier);
  },

  fileWithholding(books, { on, quarter }) {
    const boxes = (books.returns[`111 ${quarter}`] = form111(declare(books.withheld, quarter)));
    const onRent = total(declare(books.rentWithheld, quarter), ({ cents }) => cents);
    moveMoney(books, on, 'AEAT retenciones modelo 111', { 4751: boxes[30] });
    moveMoney(books, on, 'AEAT retenciones modelo 115', { 4751: onRent });
  },

  fileYearly(books, { forms, year }) {
    for (const form of forms)
      books.returns[`${form} ${year}`] = { 390: form390, 190: records190, 347: records347 }[form](
        books,
        year,
      );
  },
};
