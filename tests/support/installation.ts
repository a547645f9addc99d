import { onTestFinished } from 'vitest';
import { PASSWORD, startApp } from './app';
import { logIn } from './client';
import { emptyStorage } from './database';
import { startServer } from './program';

/** The settings of an empty installation that is thrown away when the test ends. */
export async function scratch(engine = 'sqlite') {
  const storage = await emptyStorage(engine);
  onTestFinished(storage.remove);
  return storage.env;
}

/** Gives the installation the usual accounts, and an organisation that can issue invoices. */
export async function furnish(env: Record<string, string>) {
  const app = await startApp({ env: { DATABASE_URL: '', ...env } });
  await app.admin.configure('organisation', {
    name: 'Bambalina S. Coop. Galega',
    taxId: 'B12345674',
    address: 'Rúa Nova 1',
    postalCode: '15705',
    city: 'Santiago de Compostela',
  });
  const producer = await app.admin.create('contacts', {
    name: 'Festas do Val',
    taxId: '12345678Z',
    address: 'Praza Maior 2',
    postalCode: '27001',
    city: 'Lugo',
  });
  await app.close();
  return {
    invoice: (concept = 'Concerto') => ({
      producerId: producer.id,
      concept,
      lines: [{ description: 'Actuación', quantity: 1, unitPriceCents: 100_000, vatRate: 21 }],
    }),
  };
}

/** The built program, killed when the test ends. */
export async function serve(env: Record<string, string>) {
  const server = await startServer(env);
  onTestFinished(() => server.stop('SIGKILL'));
  return server;
}

export const adminOf = (server) => logIn(server.url, 'admin', PASSWORD);
