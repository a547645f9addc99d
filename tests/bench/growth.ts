import { FIRST_PAGE, importContacts, median, printTable, succeed, timed } from './stage';

const write = ({ admin }) => succeed(admin.post('/api/projects', { name: 'Xira de proba' }));
const read = (who: string, path: string) => (stage) => succeed(stage[who].get(path));
const SEARCH = `${FIRST_PAGE}&q=romaria`;

/** After a write, nothing that was counted before can be used. */
const WORKS = [
  { name: 'First page, admin', run: read('admin', FIRST_PAGE), times: 61 },
  { name: 'First page, member', run: read('member', FIRST_PAGE), times: 61 },
  { name: 'First page after a write, admin', before: write, run: read('admin', FIRST_PAGE), times: 31 },
  { name: 'First page after a write, member', before: write, run: read('member', FIRST_PAGE), times: 31 },
  { name: 'Search after a write, admin', before: write, run: read('admin', SEARCH), times: 11 },
  {
    name: 'Sums of the list after a write',
    before: write,
    run: read('admin', '/api/invoices/totals'),
    times: 5,
  },
  { name: 'Homepage after a write, admin', before: write, run: read('admin', '/api/homepage'), times: 7 },
  { name: 'Homepage after a write, member', before: write, run: read('member', '/api/homepage'), times: 7 },
  { name: 'Export to CSV', run: read('admin', '/api/invoices/export?format=csv'), times: 1 },
  {
    name: 'Import a tenth as many contacts',
    run: (stage) => importContacts(stage, stage.invoices / 10),
    times: 1,
  },
];

/** One request at a time, in turns at the two sizes, so that a busy moment falls on both. */
export async function measureGrowth(small, large) {
  const rows = [];
  for (const { name, before, run, times } of WORKS) {
    const taken = [[], []];
    for (let turn = 0; turn < times; turn += 1) {
      for (const [index, stage] of [small, large].entries()) {
        await before?.(stage);
        taken[index].push(await timed(() => run(stage)));
      }
    }
    const [few, many] = taken.map(median);
    rows.push([name, `${few.toFixed(1)} ms`, `${many.toFixed(1)} ms`, (many / few).toFixed(1)]);
  }
  printTable('Growth (aim: at most 2 for a first page, and 10 for the rest)', [
    ['Work', `${small.invoices} invoices`, `${large.invoices} invoices`, 'Ratio'],
    ...rows,
  ]);
}
