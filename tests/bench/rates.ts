import { fork } from 'node:child_process';
import { once } from 'node:events';
import { FIRST_PAGE, LIST_FIELDS, printTable, succeed } from './stage';
import { rateOf } from './wrk';

/** How many different records are read. */
const RECORDS_READ = 400;
const WRITE_EVERY_MS = 200;

const BY_DATE = '&_sort=date&_order=desc';

const pages = (query: string) =>
  [0, 25, 50, 75].map((start) => `/api/invoices?_start=${start}&_end=${start + 25}${query}`);

/** Ids from all over the ten years, so that the reads are not of one warm corner of the file. */
async function spreadOfIds(account) {
  const total = Number((await succeed(account.get(FIRST_PAGE))).headers.get('x-total-count'));
  const ids = [];
  for (let step = 0; step < RECORDS_READ / 10; step += 1) {
    const start = Math.floor((step * total * 10) / RECORDS_READ);
    const { body } = await succeed(
      account.get(`/api/invoices?_start=${start}&_end=${start + 10}&_fields=id`),
    );
    ids.push(...body.map(({ id }) => id));
  }
  return ids;
}

/** Dated back, or these drafts, which are smaller than the other invoices, would fill the first pages. */
async function newInvoice({ admin }) {
  const [{ producerId }] = (await succeed(admin.get(FIRST_PAGE))).body;
  const date = new Date(Date.now() - 365 * 864e5).toISOString().slice(0, 10);
  const lines = [{ description: 'Actuación', quantity: 1, unitPriceCents: 90_000, vatRate: 21 }];
  return { date, producerId, concept: 'Concerto de proba', lines };
}

async function readsOf(who: string, account) {
  const lists = {
    'Page with total': pages(LIST_FIELDS),
    'Page with total, whole records': pages(''),
    'Search with total': pages(`${LIST_FIELDS}${BY_DATE}&q=romaria`),
    'Page sorted by an amount': pages(`${LIST_FIELDS}&_sort=totalCents&_order=desc`),
  };
  const ids = await spreadOfIds(account);
  return [
    ...Object.entries(lists).map(([name, paths]) => ({ name, paths, besideWrites: true })),
    { name: 'Read one', paths: ids.map((id) => `/api/invoices/${id}`) },
  ].map((work) => ({ ...work, who, account }));
}

/** Writes by the clock, without waiting for the last answer, so that a slow server gets no fewer writes. */
async function besideWrites(write: () => Promise<unknown>, load: () => Promise<number>) {
  const writes = [];
  const failed = (error) => ({ status: 599, bytes: error.cause ?? error });
  const timer = setInterval(() => writes.push(write().catch(failed)), WRITE_EVERY_MS);
  const rate = await load().finally(() => clearInterval(timer));
  for (const answer of writes) await succeed(answer);
  return rate;
}

async function measureStage(stage, seconds: number) {
  const { admin, member } = stage;
  const invoice = await newInvoice(stage);
  const works = [
    ...(await readsOf('admin', admin)),
    ...(await readsOf('member', member)),
    { name: 'Create an invoice', who: 'admin', account: admin, paths: ['/api/invoices'], body: invoice },
  ];
  const results = [];
  for (const work of works) {
    const { account, paths, body } = work;
    const load = () => rateOf(stage.url, work, seconds);
    await rateOf(stage.url, work, results.length === 0 ? seconds : 1);
    const rate = await (work.besideWrites
      ? besideWrites(() => admin.post('/api/invoices', invoice), load)
      : load());
    // This queues behind the requests that wrk left under way, so they do not fall on the next load.
    const sample = await succeed(body ? account.post(paths[0], body) : account.get(paths[0]));
    results.push({ work, rate, sample });
  }
  return results;
}

/** The rate at which a bare server returns the same bytes to the same requests. */
async function bareRates(results) {
  const bare = fork(new URL('bare-server.ts', import.meta.url));
  await once(bare, 'message');
  const rates = [];
  try {
    for (const { work, sample } of results) {
      bare.send({ status: sample.status, body: String(sample.bytes) });
      const [port] = await once(bare, 'message');
      if (rates.length === 0) await rateOf(`http://127.0.0.1:${port}`, work, 1);
      rates.push(await rateOf(`http://127.0.0.1:${port}`, work, 1));
    }
  } finally {
    bare.disconnect();
  }
  return rates;
}

const whole = (number: number) => Math.round(number).toLocaleString('en');

export async function measureRates(stages, seconds: number) {
  const byStage = [];
  for (const stage of stages) byStage.push(await measureStage(stage, seconds));
  const bare = await bareRates(byStage[0]);
  const rows = byStage[0].map(({ work, sample }, index) => [
    work.name,
    work.who,
    `${(sample.bytes.length / 1000).toFixed(1)} kB`,
    ...byStage.flatMap((results) => {
      const { rate } = results[index];
      return [whole(rate), `${((100 * rate) / bare[index]).toFixed(1)}%`];
    }),
    whole(bare[index]),
  ]);
  printTable('Requests a second; lists run beside five new invoices a second', [
    ['Work', 'As', 'Answer', ...stages.flatMap(({ engine }) => [engine, 'Share']), 'Bare server'],
    ...rows,
  ]);
}
