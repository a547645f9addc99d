import { closeMonth, fileReturns, LAST_MONTH, OF_QUARTER, OF_YEAR, RENAMES, runJob } from './large-works';
import { median, printTable, succeed, timed } from './stage';

const [FIRST_PAGE_AIM, AIM] = [2, 12];

/** `{project}` stands for that landmark's id. */
const read = (who: string, path: string) => (stage) =>
  succeed(stage[who].get(`/api/${path.replace(/\{(\w+)\}/g, (_, name) => stage[name])}`));

const firstPages = (who: string, lists: string) =>
  lists.split(' ').map((list) => ({
    name: `First page of ${list}, ${who}`,
    run: read(who, `${list}?_start=0&_end=25`),
    times: 9,
    aim: FIRST_PAGE_AIM,
  }));

const pages = (who: string, paths: Record<string, string>) =>
  Object.entries(paths).map(([name, path]) => ({
    name: `${name}, ${who}`,
    run: read(who, path),
    times: 3,
    aim: AIM,
  }));

const ACTIONS = {
  'A job, from request to pay': runJob,
  'Approve, close and reopen a month': closeMonth,
  'File and withdraw forms 303 and 111': fileReturns,
  ...RENAMES,
};

const WORKS = [
  ...firstPages('admin', 'bookings contracts invoices payrolls settlements routesheets trips registrations'),
  ...firstPages('admin', 'users projects contacts'),
  ...firstPages('member', 'bookings contracts invoices payrolls settlements routesheets directory'),
  ...pages('admin', {
    Homepage: 'homepage',
    'Search everything': 'search?q=maior',
    "The week's board": 'bookings/board',
    'Late jobs': 'bookings/board?late=true',
    "A job's checklist": 'bookings/{booking}/checklist',
    "A job's warnings": 'bookings/{booking}/warnings',
    'Unsettled jobs': 'bookings?view=unsettled&_end=25',
    "The project's fund": 'projects/{project}/fund',
    "The producer's statement": 'contacts/{producer}/statement',
    Debtors: 'invoices/debtors',
    'Pay to send': 'transfers/payable',
    "A month's pay": `pay-months/${LAST_MONTH}`,
    "Members' balances": 'ledger/members',
    'Balances of the books': 'ledger/balances',
    Journal: 'ledger/journal',
    Finances: 'finances',
    'The quarter': `quarter?${OF_QUARTER}`,
    'Returns due': `tax-returns?${OF_QUARTER}`,
    'Form 303': `tax-returns/303?${OF_QUARTER}`,
    'Form 111': `tax-returns/111?${OF_QUARTER}`,
    'Form 190': `tax-returns/190?${OF_YEAR}`,
    'Form 347': `tax-returns/347?${OF_YEAR}`,
    'Training grid': 'training/grid',
    'Audit log': 'admin/audit',
  }),
  ...pages('member', {
    Homepage: 'homepage',
    Statement: 'users/{memberId}/statement',
    'Year of pay': 'users/{memberId}/pay-year',
  }),
  ...Object.entries(ACTIONS).map(([name, run]) => ({ name, run, times: 3, aim: AIM })),
];

/** Medians, in turns at the two sizes, and each after a write, so that nothing counted before can be used. */
export async function measureLargeGrowth(small, large, only: RegExp) {
  const rows = [];
  for (const { name, run, times, aim } of WORKS.filter((work) => only.test(work.name))) {
    const taken = [[], []];
    for (let turn = 0; turn < times; turn += 1) {
      for (const [index, stage] of [small, large].entries()) {
        await succeed(stage.member.post('/api/contacts', { name: 'Entre medias' }));
        taken[index].push(await timed(() => run(stage)));
      }
    }
    const [few, many] = taken.map(median);
    const ratio = (many / few).toFixed(1);
    rows.push([
      name,
      `${few.toFixed(1)} ms`,
      `${many.toFixed(1)} ms`,
      many > aim * few ? `**${ratio}**` : ratio,
      aim,
    ]);
  }
  printTable(`Growth of the large cooperative, on ${large.engine}`, [
    ['Work', `${small.bookings} bookings`, `${large.bookings} bookings`, 'Ratio', 'Aim'],
    ...rows,
  ]);
}
