/** The jobs, the routine and the incidents as one list of events, in the order in which they happen. */
import { daysAfter, lastDayOf, lastDayOfQuarter, monthOf, nextMonth } from './calendar';
import { INCIDENTS } from './incidents';
import { JOBS, TOUR } from './jobs';

export const MONTHS = [
  ...['07', '08', '09', '10', '11', '12'].map((month) => `2026-${month}`),
  ...['01', '02', '03', '04', '05', '06'].map((month) => `2027-${month}`),
];
export const QUARTERS = ['2026-3', '2026-4', '2027-1', '2027-2'];

/** June's pay and the last quarter's taxes leave the bank in July. */
export const STATEMENT_MONTHS = [...MONTHS, '2027-07'];

export const ALL_JOBS = {
  ...JOBS,
  ...Object.fromEntries(TOUR.dates.map((date) => [date, { ...TOUR, date }])),
};

function stepsOf([job, { date, sharedOut, ...days }]) {
  const { booked = daysAfter(date, -14), invoiced = daysAfter(date, 1), settled = daysAfter(date, 3) } = days;
  const { collected = daysAfter(invoiced, 25) } = days;
  return [
    { on: booked, do: 'book', job },
    { on: invoiced, do: 'invoice', job },
    { on: settled, do: 'settle', job, sharedOut },
    { on: collected, do: 'collect', invoice: job },
  ].filter(({ on }) => on);
}

/** People are registered the day before they work, and deregistered two days after. */
const deskDays = new Set(
  Object.values(ALL_JOBS).flatMap(({ date }) => [daysAfter(date, -1), daysAfter(date, 2)]),
);

const monthlyWork = (month: string) => [
  { on: `${month}-03`, do: 'rent', from: 'landlord', base: 500_00, retentionRate: 19 },
  { on: `${month}-27`, do: 'salary', who: 'sabela', gross: 1550_00 },
  { on: `${nextMonth(month)}-01`, do: 'closeMonth', month },
  { on: lastDayOf(nextMonth(month)), do: 'paySocialSecurity', month },
];

const bankWork = (month: string) => [
  { on: `${month}-01`, do: 'chargeFees' },
  { on: `${month}-10`, do: 'payday' },
  { on: `${month}-28`, do: 'payday' },
  { on: lastDayOf(month), do: 'bankFee', cents: 6_50 },
  { on: `${nextMonth(month)}-01`, do: 'matchStatement', month },
];

function returnsOf(quarter: string) {
  const month = nextMonth(monthOf(lastDayOfQuarter(quarter)));
  return [
    { on: `${month}-20`, do: 'fileWithholding', quarter },
    { on: `${month}-${quarter.endsWith('4') ? 29 : 20}`, do: 'fileVat', quarter },
  ];
}

/** Those of one day keep the order of this list. */
export const DIARY = [
  ...[...deskDays].map((on) => ({ on, do: 'desk' })),
  ...Object.entries(JOBS).flatMap(stepsOf),
  ...MONTHS.flatMap(monthlyWork),
  ...QUARTERS.flatMap(returnsOf),
  ...INCIDENTS,
  ...STATEMENT_MONTHS.flatMap(bankWork),
  { on: '2027-08-01', do: 'chargeFees' },
  ...STATEMENT_MONTHS.map((month) => ({ on: `${nextMonth(month)}-01`, do: 'takeStock', month })),
].sort((a, b) => a.on.localeCompare(b.on));
