/** The requests are those of 0.1.0's own API tests that succeeded, with what that release answered. */
import { describe, expect, onTestFinished, test } from 'vitest';
import { startApp, useApp } from '@support/app';
import { openApiBreaks } from '@support/openapi-breaks';
import { readReleased, releasesWith } from '@support/released';
import { differences, replay } from '@support/replay';

/** Lists of what there is to see or do, by `METHOD url path`. Later releases add to them. */
const GROWING = [
  /\/import\S* answer\.fields$/,
  /\/homepage answer\.(tasks|firstSteps)$/,
  /\/warnings answer$/,
  /\/proposals answer\..*\.clues$/,
  /\/payable answer\.payslips$/,
];

/** What answers differently on purpose, with `=value` where that is a plain one. "From 0.1.0" in docs/api.md tells of each. */
const CHANGED = [
  // An invitation is an entry in the account's history.
  /\/api\/users\S* answer(\.\d+)?\.version=\d$/,
  // The history hides what a record said before its reader could see it, and logs one read for each view.
  /\/(academy|challenges|employment|news|regulations|health-monitoring)\/\d+\/history answer$/,
  // Members now sign their own contracts, and hear of a route sheet that is still a draft.
  /\/checklist answer\.steps\.\d\.(next\.verb=accept|detail=sheet_in_preparation)$/,
  // The bureau's payslip 23 now replaces the estimate 22, so nothing warns that both would be paid.
  /\/(payrolls\/23|transfers\/7)\/warnings answer\.\w+_twin$/,
  /\/payable answer\.payslips\.person12$|\/payrolls\/22\/void answer\.(status=replaced|voidReason)$/,
  // The link to the issued invoices names one more status.
  /\/homepage answer\..*\.path=.*&status=written_off/,
  // The warning leads to the invoice that is owed, and no longer to a draft.
  /\/settlements\/[56]\/warnings answer\.charge_not_collected$/,
];

describe.each(releasesWith('requests.json'))('requests that worked on %s', (release) => {
  const recordings = JSON.parse(String(readReleased(release, 'requests.json')));

  test.each(recordings)('$name', async ({ now, steps }) => {
    const app = await startApp({ now, accounts: {} });
    onTestFinished(app.close);
    // As an upgrade leaves it.
    const approvals = { name: 'approvals', version: 1, content: '{"openToUnapproved":true}' };
    await app.services.db.insertInto('settings').values(approvals).execute();

    const exchanges = await replay(app, steps);
    expect(exchanges.length).toBeGreaterThan(0);
    const breaks = exchanges.flatMap(({ step: { method, url, status, type, total, answer }, got }) => {
      const isAmong = (patterns: RegExp[], path: string) =>
        patterns.some((pattern) => pattern.test(`${method} ${url} ${path}`));
      return differences({ status, type, total, answer }, got, (path) => isAmong(GROWING, path))
        .filter(({ path, now }) => !isAmong(CHANGED, typeof now === 'object' ? path : `${path}=${now}`))
        .map((difference) => `${method} ${url} ${JSON.stringify(difference).slice(0, 600)}`);
    });
    expect(breaks.slice(0, 20)).toEqual([]);
  });
});

describe('the OpenAPI document', () => {
  const app = useApp({ accounts: {} });

  test.each(releasesWith('openapi.json'))('keeps all that the one of %s promised', async (release) => {
    const then = JSON.parse(String(readReleased(release, 'openapi.json')));
    // Only for an account that was made without one, which 0.1.0 could not do.
    const known = release === '0.1.0' ? ['users.email may now be null'] : [];
    expect(openApiBreaks(then, await app.guest.read('/api/openapi.json'))).toEqual(known);
  });

  test('would show a route or a field that went, and an input that narrowed', async () => {
    const then = await app.guest.read('/api/openapi.json');
    const now = structuredClone(then);
    delete now.paths['/api/invoices/{id}/issue'];
    delete now.components.schemas.invoices.properties.totalCents;
    now.paths['/api/contacts'].post.requestBody.content['application/json'].schema.required.push('city');
    expect(openApiBreaks(then, now).sort()).toEqual([
      'POST /api/contacts body.city is now required',
      'POST /api/invoices/{id}/issue is gone',
      'invoices.totalCents is gone',
    ]);
  });
});
