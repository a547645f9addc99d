/** What is still open with someone who has left, and needs their name or their details to be finished. */
import { sql, type RawBuilder } from 'kysely';
import { bookings } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { payrolls } from '@modules/payrolls';
import { purchases } from '@modules/purchases';
import { registrations } from '@modules/registrations';
import { settlements } from '@modules/settlements';
import { trips } from '@modules/trips';
import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { yearOf, type Day } from '@platform/domain/dates';
import { formatMoney, type Cents } from '@platform/domain/numbers';
import { recordPath, type Resource, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { tableOf } from '@platform/server/db/tables';
import { emit } from '@platform/server/events';
import { today } from '@platform/server/settings/settings';
import { filedPayYearsAsked } from './events';

const openRecords = (id: number, day: Day): [code: string, Resource, RawBuilder<unknown>][] => [
  [
    'leaver_open_contracts',
    contracts,
    sql`"professionalId" = ${id} and status <> 'annulled' and (status = 'draft' or coalesce("endDate", ${day}) >= ${day})`,
  ],
  [
    'leaver_open_bookings',
    bookings,
    sql`status in ('requested', 'confirmed') and date >= ${day}
      and id in (select "parentId" from bookings_lineup where "userId" = ${id})`,
  ],
  ['leaver_open_registrations', registrations, sql`"userId" = ${id} and status = 'pending'`],
  ['leaver_open_trips', trips, sql`"travellerId" = ${id} and status in ('submitted', 'approved')`],
  [
    'leaver_open_settlements',
    settlements,
    sql`status = 'draft' and id in (select "parentId" from settlements_lines where "userId" = ${id})`,
  ],
  ['leaver_open_payrolls', payrolls, sql`"professionalId" = ${id} and status in ('draft', 'approved')`],
  [
    'leaver_open_purchases',
    purchases,
    sql`${id} in ("paidById", "freelancerId") and (status = 'draft' or "outstandingCents" <> 0)`,
  ],
];

/** Each account apart, as capital does not pay off an advance. */
async function balanceObstacles({ db, locale }: Context, { id }: User): Promise<Warning[]> {
  const { rows } = await sql<{ cents: Cents; isCapital: boolean | number }>`
    select sum(cents) as cents, coalesce(purpose, '') = 'capital' as "isCapital" from journal where "userId" = ${id}
    group by 2 having sum(cents) <> 0 order by 2`.execute(db);
  return rows.map(({ cents, isCapital }) => ({
    code: isCapital ? 'leaver_has_capital' : 'leaver_has_balance',
    params: { amount: formatMoney(Math.abs(cents), locale) },
  }));
}

/** Form 190 for this year or the last is still to be filed, and the account can no longer be edited afterwards. */
async function taxObstacles(ctx: Context, user: User, day: Day): Promise<Warning[]> {
  if (user.dni && user.postalCode && user.birthday) return [];
  const { rows } = await sql<{ year: string }>`
    select distinct substr("paidOn", 1, 4) as year from payrolls
    where "professionalId" = ${user.id} and status = 'paid' and "paidOn" >= ${String(yearOf(day) - 1)}
    order by year`.execute(ctx.db);
  const filed = (await emit(ctx, filedPayYearsAsked, undefined)).flat();
  const path = `${recordPath(users, user.id)}/edit`;
  return rows
    .filter(({ year }) => !filed.includes(Number(year)))
    .map(({ year }) => ({ code: 'leaver_lacks_tax_details', params: { year }, path }));
}

/** The first open record of each kind, and whatever else stands in the way. */
export async function findObstacles(ctx: Context, user: User): Promise<Warning[]> {
  const day = await today(ctx);
  const obstacles: Warning[] = [];
  for (const [code, resource, isOpen] of openRecords(user.id, day)) {
    const { rows } = await sql<{ id: number; label: string }>`
      select id, label from ${sql.table(tableOf(resource))} where ${isOpen} order by id limit 1`.execute(
      ctx.db,
    );
    for (const { id, label: name } of rows)
      obstacles.push({
        code,
        params: { name },
        path: recordPath(resource, id),
      });
  }
  return [
    ...obstacles,
    ...(await balanceObstacles(ctx, user)),
    ...(user.anonymisedOn ? [] : await taxObstacles(ctx, user, day)),
  ];
}
