import { afterAll, beforeAll, expect } from 'vitest';
import { buildApp } from '@app/build-app';
import { openServices } from '@app/services';
import { users } from '@modules/users/resource';
import { hashNewPassword, storePassword } from '@modules/users/server/passwords';
import { openSession } from '@platform/server/auth/sessions';
import { readConfig } from '@platform/server/config';
import { inTransaction, systemContext } from '@platform/server/context';
import { insertRow } from '@platform/server/crud/write-rows';
import { deliverMail } from '@platform/server/mail/deliver-mail';
import { emptyStorage } from './database';
import { startSmtp } from './smtp';

export const PASSWORD = 'a quiet stage door';
const ACCOUNTS = {
  superadmin: 'super_admin',
  admin: 'admin',
  editor: 'editor',
  partner: 'partner',
  user: 'user',
  user2: 'user',
};

let passwordHash;

/** Calls the API as one account, or as nobody. Each result is `{ status, body, headers, bytes }`. */
function clientOf(api, tokenOf: () => Promise<string | undefined>) {
  async function call(method: string, url: string, payload?, headers = {}) {
    const token = await tokenOf();
    const response = await api.inject({
      method,
      url,
      payload,
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const isJson = String(response.headers['content-type']).includes('json');
    return {
      status: response.statusCode,
      headers: response.headers,
      bytes: response.rawPayload,
      body: isJson ? response.json() : undefined,
    };
  }
  async function succeed(answering) {
    const { status, body } = await answering;
    expect(status, JSON.stringify(body)).toBeLessThan(300);
    return body;
  }
  async function postFile(url: string, name: string, content, fields = {}) {
    const form = new FormData();
    for (const [key, value] of Object.entries(fields)) form.append(key, String(value));
    form.append('file', new Blob([content]), name);
    const encoded = new Response(form);
    return call('POST', url, Buffer.from(await encoded.arrayBuffer()), {
      'content-type': encoded.headers.get('content-type'),
    });
  }
  return {
    call,
    postFile,
    get: (url: string, headers?) => call('GET', url, undefined, headers),
    post: (url: string, body?) => call('POST', url, body),
    put: (url: string, body?) => call('PUT', url, body),
    patch: (url: string, body?) => call('PATCH', url, body),
    delete: (url: string) => call('DELETE', url),
    // These expect success and answer the body.
    read: (url: string) => succeed(call('GET', url)),
    create: (resource: string, body) => succeed(call('POST', `/api/${resource}`, body)),
    update: (resource: string, id: number, body) => succeed(call('PATCH', `/api/${resource}/${id}`, body)),
    act: (resource: string, id: number, verb: string, body?) =>
      succeed(call('POST', `/api/${resource}/${id}/${verb}`, body)),
    configure: (group: string, body) => succeed(call('PATCH', `/api/settings/${group}`, body)),
    upload: async (name: string, content) => (await succeed(postFile('/api/files', name, content))).id,
  };
}

/** The real application on a database and an SMTP server of its own, with one account of each role and a second member. */
export async function startApp({ now = '2026-10-07T10:00:00Z', env = {}, accounts = ACCOUNTS } = {}) {
  const storage = await emptyStorage();
  const smtp = await startSmtp();
  let clock = new Date(now);
  const services = await openServices(
    readConfig({ ...storage.env, SMTP_URL: smtp.url, ...env }),
    () => clock,
  );
  const api = await buildApp(services);
  let serial = 0;

  /** Its session is opened when first needed, and again once the clock has moved. */
  async function addAccount(values = {}) {
    const username = values.username ?? `person${++serial}`;
    passwordHash ??= await hashNewPassword(PASSWORD);
    const user = await inTransaction(systemContext(services), async (ctx) => {
      const row = await insertRow(ctx, users, {
        name: username,
        email: `${username}@example.org`,
        ...values,
        username,
      });
      await storePassword(ctx, row.id, passwordHash);
      return row;
    });
    let session;
    const tokenOf = () => {
      if (session?.clock !== clock) session = { clock, token: openSession(systemContext(services), user.id) };
      return session.token;
    };
    return { ...clientOf(api, tokenOf), id: user.id, email: user.email, username };
  }

  const app = {
    api,
    services,
    smtp,
    env: storage.env,
    addAccount,
    guest: clientOf(api, async () => undefined),
    withToken: (token: string) => clientOf(api, async () => token),
    ctx: () => systemContext(services),
    setNow: (instant: string | number) => void (clock = new Date(instant)),
    advance: (ms: number) => app.setNow(clock.getTime() + ms),
    /** Delivers the outbox, and returns all that this address has received. */
    async mailTo(address: string) {
      for (let before = -1; before < smtp.inbox.length;) {
        before = smtp.inbox.length;
        await deliverMail(app.ctx());
      }
      return smtp.to(address);
    },
    async close() {
      await api.close();
      await services.db.destroy();
      await smtp.close();
      await storage.remove();
    },
  };
  for (const [username, role] of Object.entries(accounts))
    app[username] = await addAccount({ username, role });
  return app;
}

/** One application for the tests of a file or a `describe`: `app.admin.get(…)`, `app.user.id`. */
export function useApp(options?) {
  const app = {};
  beforeAll(async () => void Object.assign(app, await startApp(options)));
  afterAll(() => app.close());
  return app;
}
