import { strFromU8, unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { ENGINE } from '@support/database';
import { startDemoApp } from '@support/demo-app';
import { dump, query } from '@support/dump';

const secret = { leftOut: 'a secret, or a moment’s state' };

/**
 * Every column that names an account: the file of a member's download that holds its rows, or why none does.
 * A new one belongs here, and needs a listener of `userAnonymised` unless its rows say nothing of the person.
 */
const COLUMNS = {
  'absences.userId': 'absences',
  'account_links.userId': secret,
  'advances.userId': 'advances',
  'api_keys.userId': 'keys',
  'audit.actorId': 'activity',
  'authenticators.userId': 'authenticators',
  'bookings.requestedById': 'bookings',
  'bookings_lineup.userId': 'bookings',
  'calendar_feeds.userId': secret,
  'challenge_entries.userId': 'challenge-entries',
  'comments.authorId': 'comments',
  'contacts.ownerId': 'contacts',
  'contracts.professionalId': 'contracts',
  'contracts_acceptances.userId': 'contracts',
  'credentials.userId': secret,
  'employment_applications.userId': 'employment-applications',
  'entries_lines.userId': 'members',
  'files.uploadedById': 'uploads',
  'health_monitoring.userId': 'health-monitoring',
  'idempotency_keys.userId': secret,
  'journal.userId': 'members',
  'kept_identities.userId': { leftOut: 'its account can no longer log in' },
  'list_columns.userId': 'columns',
  'notifications.userId': 'notifications',
  'opening_balances.userId': 'members',
  'passkey_challenges.userId': secret,
  'passkeys.userId': 'passkeys',
  'payrolls.professionalId': 'payrolls',
  'ppe.userId': 'ppe',
  'projects_members.userId': 'projects',
  'purchases.freelancerId': 'purchases',
  'purchases.paidById': 'purchases',
  'push_subscriptions.userId': 'push',
  'quiz_attempts.userId': 'attempts',
  'recovery_codes.userId': secret,
  'registrations.userId': 'registrations',
  'regulation_acknowledgements.userId': 'regulation-acknowledgements',
  'risk_analysis_hazards.ownerId': 'risk-analysis',
  'routesheet_confirmations.userId': 'confirmations',
  'routesheets_crew.userId': 'routesheets',
  'saved_views.userId': 'views',
  'second_factor_codes.userId': secret,
  'sessions.userId': 'sessions',
  'settlements_lines.userId': 'settlements',
  'shares.createdById': 'links',
  'tax_forms.userId': 'tax-forms',
  'training.userId': 'training',
  'trips.travellerId': 'trips',
  'users.companyId': { leftOut: 'it is another person’s account' },
};

/** By their foreign key or, as a log has none, by their name. */
const ACCOUNT_COLUMNS = {
  sqlite: `select t.name || '.' || c.name as name from sqlite_schema as t, pragma_table_info(t.name) as c
    where t.type = 'table' and (c.name in ('userId', 'actorId', 'uploadedById')
      or c.name in (select "from" from pragma_foreign_key_list(t.name) where "table" = 'users'))`,
  postgres: `select relname || '.' || attname as name from pg_attribute join pg_class on pg_class.oid = attrelid
    where relkind = 'r' and (attname in ('userId', 'actorId', 'uploadedById') or (attrelid, attnum) in
      (select conrelid, conkey[1] from pg_constraint where confrelid = 'users'::regclass))`,
};

let app;
beforeAll(async () => void (app = await startDemoApp()), 300_000);
afterAll(() => app.close());

test('every column that names an account is accounted for', async () => {
  const [columns] = await query(app.env, [ACCOUNT_COLUMNS[ENGINE]]);
  expect(columns.map(({ name }) => name).sort()).toEqual(Object.keys(COLUMNS).sort());
});

test('each person’s download has a file for every kind of row that the sample holds on them', async () => {
  const covered = new Set();
  const tables = await dump(app.env);
  for (const { username } of tables.users.filter(({ status }) => status === 'active')) {
    const person = await app.as(username);
    const zip = unzipSync((await person.get('/api/profile/data')).bytes);
    for (const [path, file] of Object.entries(COLUMNS)) {
      const [table, column] = path.split('.');
      if (file.leftOut || !tables[table].some((row) => row[column] === person.id)) continue;
      expect.soft(Object.keys(zip), `${path} of ${username}`).toContain(`${file}.json`);
      covered.add(file);
    }
    for (const [name, content] of Object.entries(zip))
      if (name.endsWith('.json'))
        expect(strFromU8(content), name).not.toMatch(/"(\w*Hash|secret|publicKey)"/);
    const guide = strFromU8(zip[Object.keys(zip).find((name) => /^[^/]*\.txt$/.test(name))]);
    expect(guide).not.toMatch(/\.title|ownData/);
    for (const name of ['capital', 'transfers']) if (zip[`${name}.json`]) covered.add(name);
  }
  expect([...covered]).toEqual(
    expect.arrayContaining([
      'members',
      'advances',
      'registrations',
      'tax-forms',
      'absences',
      'comments',
      'purchases',
      'capital',
    ]),
  );
});
