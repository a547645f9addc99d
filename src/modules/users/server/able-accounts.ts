import { sql } from 'kysely';
import type { Resource } from '@platform/domain/resource';
import type { Role } from '@platform/domain/roles';
import { isOneOf } from '@platform/server/crud/scope';
import type { Predicate } from '@platform/server/db/tables';

const rolesGranted = (verb: string, { grants }: Resource): Role[] =>
  grants.filter(({ can }) => can.includes(verb)).flatMap(({ to }) => to);

/** Whether the account in `column` can log in and do this to a record of its own. Nothing should wait for any other. */
export const isAbleTo = (verb: string, resource: Resource, column: string): Predicate =>
  sql`${sql.ref(column)} in (select able.id from users as able
    where able.status <> 'disabled' and able.invitation <> 'not_invited' and ${isOneOf('able.role', rolesGranted(verb, resource))})`;
