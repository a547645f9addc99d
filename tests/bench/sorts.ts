import { invoices } from '../../src/modules/invoices/resource';
import { hasColumn, isShown } from '../../src/platform/domain/fields';
import { LIST_FIELDS, median, printTable, succeed, timed } from './stage';

const TIMES = 7;

/** All that the list's column chooser offers, and that have a value of their own to sort by. */
const COLUMNS = Object.entries(invoices.fields)
  .filter(([, field]) => isShown(field) && hasColumn(field))
  .map(([name]) => name);

async function timeSorts(account) {
  const sorts = [];
  for (const column of COLUMNS) {
    for (const order of ['asc', 'desc']) {
      const path = `/api/invoices?_start=0&_end=25${LIST_FIELDS}&_sort=${column}&_order=${order}`;
      const times = [];
      while (times.length < TIMES) times.push(await timed(() => succeed(account.get(path))));
      sorts.push({ name: `${column} ${order}`, ms: median(times) });
    }
  }
  return sorts.sort((a, b) => a.ms - b.ms);
}

export async function measureSorts(stages) {
  const show = ({ ms }) => `${ms.toFixed(1)} ms`;
  const rows = [];
  for (const stage of stages) {
    for (const who of ['admin', 'member']) {
      const sorts = await timeSorts(stage[who]);
      const byTotal = sorts.find(({ name }) => name === 'totalCents desc');
      const [middle, slowest] = [sorts[sorts.length >> 1], sorts.at(-1)];
      rows.push([stage.engine, who, show(byTotal), show(middle), `${show(slowest)}, \`${slowest.name}\``]);
    }
  }
  printTable(`First page of the invoices, by each of ${COLUMNS.length} columns in both directions`, [
    ['Database', 'As', 'By the total', 'Median', 'Slowest'],
    ...rows,
  ]);
}
