import { expect, test } from 'vitest';
import { PASSWORD } from '@support/app';
import { clientOf, logIn } from '@support/client';
import { furnish, scratch, serve } from '@support/installation';

test('logins and refusals are logged, with no password, token or search', async () => {
  const env = await scratch();
  await furnish(env);
  const server = await serve(env);
  await clientOf(server.url).post('/auth/sessions/login', { user: 'editor', password: 'a wrong guess' });
  const editor = await logIn(server.url, 'editor', PASSWORD);
  const { id } = (await editor.get('/api/profile')).body;
  await editor.get('/api/contacts?q=private-words');
  const { headers } = await editor.get('/api/admin/audit?q=private-words');

  const lines = () => (server.output.match(/^{.*}$/gm) ?? []).map((line) => JSON.parse(line));
  await expect.poll(lines).toMatchObject([
    { msg: 'refused', ip: '127.0.0.1', route: '/auth/sessions/login', errorCode: 'invalid_credentials' },
    { msg: 'logged in', userId: id },
    { msg: 'refused', userId: id, route: '/api/admin/audit', reqId: headers.get('x-request-id') },
  ]);
  for (const secret of [PASSWORD, 'a wrong guess', editor.token, 'private-words'])
    expect(server.output).not.toContain(secret);
});
