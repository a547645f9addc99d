import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { startApp } from '@support/app';
import { setUpBilling } from '@support/billing';
import { installCertificate } from '@support/certificate';
import { runProgram, startServer } from '@support/program';
import { DECLARED, startTaxAgency } from '@support/tax-agency';

test('the running program delivers a waiting record by itself, and the command verifies the chain', async () => {
  const agency = await startTaxAgency();
  const app = await setUpBilling(await startApp({ now: new Date().toISOString() }));
  onTestFinished(() => Promise.all([app.close(), agency.close()]));
  await installCertificate(app);
  await app.admin.configure('verifactu', { ...DECLARED, mode: 'test', declaredOn: null });
  const { id } = await app.issued();

  const authority = join(app.env.DATA_DIR, 'authority.pem');
  writeFileSync(authority, agency.ca);
  const env = { ...app.env, VERIFACTU_URL: agency.url, NODE_EXTRA_CA_CERTS: authority };
  const server = await startServer(env);
  try {
    await expect
      .poll(() => app.admin.read(`/api/invoices/${id}/verifactu`), { timeout: 30_000 })
      .toMatchObject([{ state: 'accepted' }]);
  } finally {
    await server.stop();
  }
  expect(agency.messages).toHaveLength(1);
  expect(await runProgram(['verify-chain'], env)).toEqual({
    code: 0,
    output: expect.stringContaining('records checked: 1. Faults: 0.'),
  });
});
