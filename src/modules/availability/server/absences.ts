import { sql } from 'kysely';
import type { Day } from '@platform/domain/dates';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { defineEvent } from '@platform/server/events';
import { absences } from '../resource';

export type Absence = Row<typeof absences>;

export const absenceSaved = defineEvent<Absence>('absenceSaved');

/** Those that the actor may read. */
export const loadAbsencesOn = (ctx: Context, day: Day): Promise<Absence[]> =>
  getRows(ctx, absences, sql<boolean>`${day} between "startDate" and coalesce("endDate", "startDate")`);
