import { strFromU8, unzipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { PASSWORD, useApp } from '@support/app';
import { tinyPdf } from '@support/files';

const app = useApp();
const SESSIONS = '/api/profile/sessions';

async function logIn({ username }, userAgent = 'Mozilla/5.0 (Android 14; Mobile) Gecko/130.0 Firefox/130.0') {
  const credentials = { user: username, password: PASSWORD };
  const { body } = await app.guest.call('POST', '/auth/sessions/login', credentials, {
    'user-agent': userAgent,
  });
  return app.withToken(body.accessToken);
}
const isIn = async (client) => (await client.get('/api/profile')).status === 200;

describe('open sessions', () => {
  test('are listed to their account alone, which can end one', async () => {
    const person = await app.addAccount();
    await person.read('/api/profile');
    const phone = await logIn(person);
    const [current, other, ...rest] = await person.read(SESSIONS);
    expect([current.current, rest]).toEqual([true, []]);
    expect(other).toEqual({
      id: expect.any(Number),
      device: 'Firefox · Android',
      createdAt: '2026-10-07T10:00:00.000Z',
      expiresAt: '2026-10-07T14:00:00.000Z',
      current: false,
    });
    expect((await app.superadmin.delete(`${SESSIONS}/${other.id}`)).status).toBe(404);
    expect(await isIn(phone)).toBe(true);
    await person.delete(`${SESSIONS}/${other.id}`);
    expect([await isIn(phone), await isIn(person)]).toEqual([false, true]);
  });

  test('can all be ended but the one that asks, by a partner too', async () => {
    const [phone, colleague] = [await logIn(app.partner), await logIn(app.user)];
    expect((await app.partner.delete(SESSIONS)).body).toEqual({ ended: 1 });
    expect([await isIn(phone), await isIn(app.partner), await isIn(colleague)]).toEqual([false, true, true]);
  });

  test('leave the list when they expire', async () => {
    await logIn(app.user2);
    app.advance(4 * 3_600_000);
    expect(await app.user2.read(SESSIONS)).toHaveLength(1);
  });
});

describe('one’s own data', () => {
  async function download(person) {
    const { status, bytes } = await person.get('/api/profile/data');
    expect(status).toBe(200);
    return Object.fromEntries(
      Object.entries(unzipSync(bytes)).map(([path, content]) => [path, strFromU8(content)]),
    );
  }

  async function giveRecords({ id }, mark: string) {
    await app.admin.create('contracts', {
      professionalId: id,
      startDate: '2026-10-01',
      contractType: 'member',
      jobCategory: mark,
    });
    await app.admin.create('health-monitoring', { userId: id, offeredOn: '2026-09-01' });
    const certificateId = await app.admin.upload('a:b?.pdf', tinyPdf(mark));
    await app.admin.create('training', {
      userId: id,
      course: mark,
      topic: 'fire',
      date: '2026-01-01',
      certificateId,
    });
    return certificateId;
  }

  test.each(['user', 'admin'])(
    'of a %s holds their rows and files, and nothing of a colleague',
    async (role) => {
      const person = await app.addAccount({ role, name: 'Mine', dni: '00000014Z' });
      const colleague = await app.addAccount({ name: 'Theirs' });
      const certificateId = await giveRecords(person, 'Mine');
      await giveRecords(colleague, 'Theirs');
      const curriculumId = await person.upload('cv.pdf', tinyPdf('my cv'));
      await person.put(`/api/profile/${person.id}`, { curriculumId });
      const members = [{ userId: colleague.id }, { userId: person.id, share: 2 }];
      const project = await app.admin.create('projects', { name: 'Duo', members });
      const lineup = [
        { userId: colleague.id, jobCategory: 'Theirs' },
        { userId: person.id, jobCategory: 'Mine' },
      ];
      await app.admin.create('bookings', {
        date: '2026-10-12',
        projectId: project.id,
        lineup,
        notes: 'Theirs',
      });

      const zip = await download(person);
      expect(Object.keys(zip).sort()).toEqual(
        [
          'LEEME.txt',
          ...[
            'activity',
            'bookings',
            'contracts',
            'health-monitoring',
            'notifications',
            'profile',
            'projects',
            'sessions',
            'training',
            'uploads',
          ].map((name) => `${name}.json`),
          // A member reads a registration only once it is made.
          ...(role === 'admin' ? ['registrations.json'] : []),
          `files/${certificateId}-a-b-.pdf`,
          `files/${curriculumId}-cv.pdf`,
        ].sort(),
      );
      expect(zip[`files/${curriculumId}-cv.pdf`]).toContain('my cv');
      expect(JSON.parse(zip['profile.json'])).toMatchObject({ name: 'Mine', dni: '00000014Z' });
      expect(JSON.parse(zip['contracts.json'])).toMatchObject([{ jobCategory: 'Mine' }]);
      expect(JSON.parse(zip['projects.json'])).toMatchObject([{ label: 'Duo', members: [{ share: 2 }] }]);
      expect(JSON.parse(zip['bookings.json'])).toMatchObject([{ lineup: [{ jobCategory: 'Mine' }] }]);
      expect(Object.values(zip).join()).not.toMatch(/Theirs|argon2/);
    },
  );

  test('is logged, limited to five an hour, and refused to a guest', async () => {
    const person = await app.addAccount();
    for (let count = 0; count < 5; count++) await download(person);
    expect((await person.get('/api/profile/data')).body.errorCode).toBe('too_many_attempts');
    expect((await app.admin.read(`/api/admin/audit?action=own-data&actorId=${person.id}`)).total).toBe(5);
    expect((await app.guest.get('/api/profile/data')).status).toBe(401);
  });
});
