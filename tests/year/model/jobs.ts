/** Jobs, and how each fee is shared out. */
import { ALL_JOBS } from '../story/diary';
import { TERMS } from '../story/cast';
import { divide, percent, total } from './arithmetic';
import { post } from './books';
import { contributionsOn, contributionsWithin } from './contributions';
import { addPayslip, replacePayslips } from './payslips';
import { EXEMPT_TRAVEL, ratesOn } from './rates';

function book(books, { job }) {
  const { shares } = books.projects[ALL_JOBS[job].project];
  books.jobs[job] = { ...ALL_JOBS[job], shares: { ...shares }, trips: [], costs: 0, freelancers: {} };
}

function substitute(books, { job, out, in: substituteKey }) {
  const { shares } = books.jobs[job];
  shares[substituteKey] = shares[out];
  delete shares[out];
}

function splitTrip({ km, tolls = 0, meals, abroad }) {
  const taxable = Math.max(0, meals - (abroad ? EXEMPT_TRAVEL.mealsAbroad : EXEMPT_TRAVEL.meals));
  return { taxable, exempt: km * EXEMPT_TRAVEL.km + tolls + meals - taxable };
}

/** The fee, less commission, the project's fund and expenses, goes by shares. A share bears its own contributions. */
function settle(books, { job: key, sharedOut }) {
  const job = books.jobs[key];
  job.sharedOut = sharedOut ?? job.sharedOut ?? job.fee;
  const afterCommission = job.sharedOut - percent(job.sharedOut, TERMS.commissionRate);
  job.fund = percent(afterCommission, books.projects[job.project].fundRate ?? 0);
  post(books, job.date, { 629: job.fund, 551: -job.fund });
  const expenses = job.costs + total(job.trips, ({ exempt, taxable }) => exempt + taxable);
  const parts = divide(afterCommission - job.fund - expenses, Object.values(job.shares));

  job.payslips = [];
  for (const [index, who] of Object.keys(job.shares).entries()) {
    const work = { hiredAs: books.people[who].hiredAs, days: 1 };
    if (work.hiredAs === 'freelance') {
      job.freelancers[who] = parts[index];
      continue;
    }
    const { exempt = 0, taxable = 0 } = job.trips.find((trip) => trip.who === who) ?? {};
    const budget = parts[index] + taxable;
    const pay = contributionsWithin(budget, work, ratesOn(job.date, books));
    job.payslips.push(addPayslip(books, { who, day: job.date, work, budget, exempt, taxable, ...pay }));
  }
}

export const jobEvents = {
  book,
  substitute,
  settle,
  quote: (books, { jobs }) => jobs.forEach((job) => book(books, { job })),
  settleTour: (books, { jobs }) => jobs.forEach((job) => settle(books, { job })),
  rainOff: (books, { job, due }) => (books.jobs[job].fee = due),
  travel: (books, trip) => books.jobs[trip.job].trips.push({ who: trip.who, ...splitTrip(trip) }),

  /** The fee is shared out already, so the cooperative pays the trip and the contributions on its taxable part. */
  travelLate(books, trip) {
    const [{ who, job }, expenses] = [trip, splitTrip(trip)];
    const day = books.jobs[job].date;
    const work = { hiredAs: books.people[who].hiredAs, days: 1, isSupplement: true };
    const pay = contributionsOn(expenses.taxable, work, ratesOn(day, books));
    addPayslip(books, { who, day, work, ...expenses, ...pay });
  },

  resettle(books, event) {
    const job = books.jobs[event.job];
    const old = job.payslips;
    post(books, job.date, { 629: -job.fund, 551: job.fund });
    if (event.out) substitute(books, event);
    job.date = event.date ?? job.date;
    settle(books, event);
    for (const payslip of old) {
      const replacement = job.payslips.find(({ who }) => who === payslip.who);
      replacePayslips(books, [payslip], replacement);
    }
  },

  // These move no money.
  loseQuote() {},
  desk() {},
  annulContracts() {},
};
