import { fork } from 'node:child_process';
import { once } from 'node:events';
import autocannon from 'autocannon';
import { FIRST_PAGE, printTable, succeed } from './stage';

const CONNECTIONS = 10;
/** How many different records are read. Each connection goes round them. */
const RECORDS_READ = 400;

const get = (path: string) => ({ method: 'GET', path });
const post = (path: string, body) => ({ method: 'POST', path, body: JSON.stringify(body) });
const pages = (query = '') =>
  [0, 25, 50, 75].map((start) => get(`/api/invoices?_start=${start}&_end=${start + 25}${query}`));

/** Ids from all over the ten years, so that the reads are not of one warm corner of the file. */
async function spreadOfIds(account) {
  const total = Number((await succeed(account.get(FIRST_PAGE))).headers.get('x-total-count'));
  const ids = [];
  for (let step = 0; step < RECORDS_READ / 10; step += 1) {
    const start = Math.floor((step * total * 10) / RECORDS_READ);
    const { body } = await succeed(account.get(`/api/invoices?_start=${start}&_end=${start + 10}`));
    ids.push(...body.map(({ id }) => id));
  }
  return ids;
}

async function readsOf(account) {
  return [
    { name: 'Page of 25 with total', target: 4, requests: pages() },
    { name: 'Search with total', target: 1.5, requests: pages('&q=romaria') },
    {
      name: 'Read one',
      target: 15,
      requests: (await spreadOfIds(account)).map((id) => get(`/api/invoices/${id}`)),
    },
  ];
}

async function worksOf({ admin, member }) {
  const [{ producerId }] = (await admin.get(FIRST_PAGE)).body;
  const lines = [{ description: 'Actuación', quantity: 1, unitPriceCents: 90_000, vatRate: 21 }];
  const invoice = post('/api/invoices', { producerId, concept: 'Concerto de proba', lines });
  // A member may not write invoices.
  const contact = post('/api/contacts', { name: 'Sala de proba', city: 'Lugo' });
  const as = (who, account) => (work) => ({ ...work, who, account });
  return [
    ...(await readsOf(admin)).map(as('admin', admin)),
    ...(await readsOf(member)).map(as('member', member)),
    as('admin', admin)({ name: 'Create an invoice, synced', target: 4, requests: [invoice] }),
    as('member', member)({ name: 'Create a contact, synced', target: 4, requests: [contact] }),
  ];
}

async function rateOf(url: string, { account, requests }, seconds: number) {
  const headers = { authorization: `Bearer ${account.token}`, 'content-type': 'application/json' };
  const result = await autocannon({
    url,
    connections: CONNECTIONS,
    duration: seconds,
    sampleInt: 100,
    requests: requests.map((request) => ({ ...request, headers })),
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${requests[0].path}: some requests failed`);
  return result['2xx'] / result.duration;
}

/** Drives each kind of work, and then a bare server that returns the same bytes to the same requests. */
export async function measureRates(title: string, stage, seconds: number) {
  const bare = fork(new URL('bare-server.ts', import.meta.url));
  await once(bare, 'message');
  const rows = [];
  try {
    for (const work of await worksOf(stage)) {
      const [{ path, body }] = work.requests;
      const sample = await succeed(body ? work.account.post(path, JSON.parse(body)) : work.account.get(path));
      bare.send({ status: sample.status, body: String(sample.bytes) });
      const [port] = await once(bare, 'message');
      await rateOf(stage.url, work, seconds / 2);
      const rate = await rateOf(stage.url, work, seconds);
      await rateOf(`http://127.0.0.1:${port}`, work, seconds / 6);
      const baseline = await rateOf(`http://127.0.0.1:${port}`, work, seconds / 2);
      const total = sample.headers.get('x-total-count') ?? '';
      const share = `${((100 * rate) / baseline).toFixed(1)}%`;
      rows.push([
        work.name,
        work.who,
        total,
        Math.round(rate),
        Math.round(baseline),
        share,
        `${work.target}%`,
      ]);
    }
  } finally {
    bare.disconnect();
  }
  printTable(title, [['Work', 'As', 'Rows', 'Requests/s', 'Bare server', 'Share', 'Aim'], ...rows]);
  console.log(`\nMemory after the load: ${Math.round(stage.megabytes())} MB (aim: 250)`);
}
