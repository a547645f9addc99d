/**
 * A recording is `{ name, now, steps }`, and each step is one of:
 *
 * - `{ account }`: an account with these values is added;
 * - `{ now }`: the clock moves;
 * - `{ as, method, url, headers, body | file, status, type, total, answer }`: a request, and what it got.
 *   `as` is a user name, or the `token` that names an earlier answer's `accessToken`. Nobody is logged in without it.
 */

import { sql } from 'kysely';
import { ENGINE } from './database';

/** In a recorded answer, a value that differs from run to run. */
const VARIES = '$varies';

/** Sends each step to the application, and returns each request with the answer that it gets now. */
export async function replay(app, steps) {
  const clients = new Map();
  const exchanges = [];
  for (const step of steps) {
    if (step.account) clients.set(step.account.username, await app.addAccount(step.account));
    else if (step.now) app.setNow(step.now);
    else {
      const sending = () => send(clients.get(step.as) ?? app.guest, step);
      const { status, headers, body } = await (step.answer?.committed === false
        ? keepingIds(app, step, sending)
        : sending());
      if (body?.accessToken) clients.set(step.token, app.withToken(body.accessToken));
      const got = { status, type: headers['content-type'], total: headers['x-total-count'], answer: body };
      exchanges.push({ step, got });
    }
  }
  return exchanges;
}

/** The recordings hold SQLite's ids, and it takes back those of a previewed import. PostgreSQL's sequences do not. */
async function keepingIds({ services: { db } }, { url }, preview) {
  if (ENGINE !== 'postgres') return preview();
  const sequence = `${url.split('/')[2].replaceAll('-', '_')}_id_seq`;
  const [before] = (await sql`select last_value, is_called from ${sql.table(sequence)}`.execute(db)).rows;
  const answer = await preview();
  await sql`select setval(${sequence}, ${before.last_value}, ${before.is_called})`.execute(db);
  return answer;
}

function send(client, { method, url, headers, body, file }) {
  return file
    ? client.postFile(url, file.name, Buffer.from(file.base64, 'base64'), file.fields)
    : client.call(method, url, body, headers);
}

/**
 * Where `now` no longer holds what `then` held, as `{ path, then, now }`. An object may have gained keys. A list whose
 * path passes `mayGrow` may have gained items, in any order, and an item that it lost is named in the path.
 */
export function differences(then, now, mayGrow: (path: string) => boolean, path = '') {
  if (then === VARIES ? now !== undefined : then === now) return [];
  const compare = (was, is, key) => differences(was, is, mayGrow, path ? `${path}.${key}` : key);
  if (Array.isArray(then) && Array.isArray(now) && mayGrow(path))
    return then
      .filter((was) => !now.some((is) => compare(was, is, '*').length === 0))
      .map((was) => ({ path: `${path}.${was.code ?? was.name ?? was.id ?? was}`, then: was, now }));
  const areObjects = then && now && typeof then === 'object' && typeof now === 'object';
  if (!areObjects || (Array.isArray(then) && then.length !== now.length)) return [{ path, then, now }];
  return Object.keys(then).flatMap((key) => compare(then[key], now[key], key));
}
