/** Imports and exports contacts on the built program: `npx tsx tests/bench/spreadsheets.ts [rows]`. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { startServer } from '../support/program';

const ROWS = Number(process.argv[2] ?? 50_000);
const DATA_DIR = mkdtempSync(join(tmpdir(), 'tramoia-bench-'));
const { NODE_OPTIONS = '' } = process.env;
const server = await startServer({ DATA_DIR, NODE_OPTIONS }, ['demo']);

const login = await fetch(`${server.url}/auth/sessions/login`, {
  method: 'POST',
  headers: { 'content-type': 'application/json' },
  body: JSON.stringify({ user: 'admin', password: 'tramoia-demo' }),
});
const headers = { authorization: `Bearer ${(await login.json()).accessToken}` };

function contacts(prefix: string, count: number) {
  const row = (_, n) =>
    `${prefix} ${(n * 7_919) % 1_000_003};Rúa Nova ${n};36201;Vigo;${prefix}${n}@example.org`;
  return `Nombre;Dirección;C.P.;Ciudad;Correo\n${Array.from({ length: count }, row).join('\n')}`;
}

/** Meanwhile `/health` is asked again and again: its longest wait is how long the work held everyone else. */
async function measure(title: string, path: string, file?) {
  const body = file && new FormData();
  body?.append('file', new Blob([file]));
  let longestWait = 0;
  let finished = false;
  const probing = (async () => {
    for (; !finished; await pause(10)) {
      const asked = performance.now();
      await (await fetch(`${server.url}/health`)).text();
      longestWait = Math.max(longestWait, performance.now() - asked);
    }
  })();
  const start = performance.now();
  const response = await fetch(`${server.url}/api/contacts/${path}`, {
    method: body ? 'POST' : 'GET',
    headers,
    body,
  });
  const answer = Buffer.from(await response.arrayBuffer());
  const seconds = ((performance.now() - start) / 1000).toFixed(1);
  finished = true;
  await probing;
  const { created, duplicates, errorCode } = file ? JSON.parse(String(answer)) : {};
  const result = errorCode ?? (file ? `${created} new, ${duplicates} duplicates` : `${answer.length} bytes`);
  console.log(`${title}: ${seconds} s, longest wait ${Math.round(longestWait)} ms (${result})`);
  return answer;
}

try {
  await measure(`Preview ${ROWS / 10} rows`, 'import?dryRun=true', contacts('a', ROWS / 10));
  await measure(`Import ${ROWS} rows`, 'import', contacts('alfa', ROWS));
  await measure(`Import ${ROWS} more`, 'import', contacts('beta', ROWS));
  await measure(`Export ${2 * ROWS} to CSV`, 'export?format=csv');
  await measure(`Export ${2 * ROWS} to xlsx, by town`, 'export?format=xlsx&_sort=city');
  const half = await measure(`Export ${ROWS} to xlsx`, 'export?format=xlsx&name_like=beta');
  await measure('Import that workbook', 'import', half);
  await measure('Refuse 200,000 rows', 'import', contacts('c', 200_000));
} finally {
  await server.stop();
  rmSync(DATA_DIR, { recursive: true });
}
