import type { TFunction } from 'i18next';
import { sql } from 'kysely';
import { notify } from '@modules/notifications/server';
import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { addDays, DAY_MS } from '@platform/domain/dates';
import { socialSecurityWarnings } from '@platform/domain/social-security-number';
import { fieldLabel } from '@platform/domain/texts';
import { trySpend } from '@platform/server/auth/throttle';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings, today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { registrations, type Registration } from '../resources/registrations';
import { socialSecurity } from '../settings';

const ASK_DAYS_AHEAD = 10;

/** What a person can fill in themselves. The office's own codes are checked when a file is made. */
const OWN_FIELDS = [
  'surname',
  'dni',
  'socialSecurityNumber',
  'birthday',
  'sex',
  'educationLevel',
  'municipalityCode',
] as const;

export function describeLacking(t: TFunction, person: User): string {
  const isWrong = (name: string): boolean =>
    name === 'socialSecurityNumber' && socialSecurityWarnings(person.socialSecurityNumber).length > 0;
  return OWN_FIELDS.filter((name) => !person[name] || isWrong(name))
    .map((name) => fieldLabel(t, users.name, name))
    .join(', ');
}

export async function loadPeopleOf(ctx: BaseContext, rows: Registration[]): Promise<Map<number, User>> {
  const people = await peekRowsUnchecked(ctx, users, { id: [...new Set(rows.map(({ userId }) => userId))] });
  return new Map(people.map((person) => [person.id, person]));
}

export async function askForDetails(ctx: BaseContext, rows: Registration[]): Promise<void> {
  const people = [...(await loadPeopleOf(ctx, rows)).values()].filter((person) =>
    describeLacking(translator(ctx.locale), person),
  );
  notify(
    ctx,
    people.map(({ id }) => id),
    (t, person) => ({
      subject: t('registrations.ask.subject'),
      paragraphs: [t('registrations.ask.body', { fields: describeLacking(t, person) })],
      link: { label: t('profile.title'), path: '/profile' },
    }),
  );
}

/** Once a week, as someone's day draws near. An office that has set up no filing asks by hand. */
export function askBeforeTheDay(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const { authorisation, bureauEmail } = await loadSettings(ctx, socialSecurity);
    if (!authorisation && !bureauEmail) return;
    const near = sql<boolean>`status = 'pending' and kind = 'register' and date <= ${addDays(await today(ctx), ASK_DAYS_AHEAD)}`;
    for (const row of await peekRowsUnchecked(ctx, registrations, near))
      if (await trySpend(ctx, { key: `details of ${row.userId}`, max: 1, windowMs: 7 * DAY_MS }))
        await askForDetails(ctx, [row]);
  });
}
