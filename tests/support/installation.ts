import { onTestFinished } from 'vitest';
import { PASSWORD, startApp } from './app';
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

/** Calls a running server over HTTP. Each answer is `{ status, body, headers, bytes }`. */
export function clientOf(url: string, token?: string) {
  async function call(method: string, path: string, body?, headers = {}) {
    const isJson = body && !(body instanceof FormData);
    const response = await fetch(url + path, {
      method,
      body: isJson ? JSON.stringify(body) : body,
      headers: {
        ...(isJson && { 'content-type': 'application/json' }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const answered = response.headers.get('content-type')?.includes('json')
      ? JSON.parse(String(bytes))
      : undefined;
    return { status: response.status, headers: response.headers, bytes, body: answered };
  }
  return {
    token,
    get: (path: string) => call('GET', path),
    post: (path: string, body?, headers?) => call('POST', path, body, headers),
    delete: (path: string) => call('DELETE', path),
    upload(name: string, content: Buffer) {
      const form = new FormData();
      form.append('file', new Blob([content]), name);
      return call('POST', '/api/files', form);
    },
  };
}

export async function logIn(url: string, user = 'admin', password = PASSWORD) {
  const { body } = await clientOf(url).post('/auth/sessions/login', { user, password });
  if (!body.accessToken) throw new Error(`${user} could not log in: ${JSON.stringify(body)}`);
  return clientOf(url, body.accessToken);
}
