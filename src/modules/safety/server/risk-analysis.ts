import { sql } from 'kysely';
import { bookings } from '@modules/bookings';
import { addDays } from '@platform/domain/dates';
import { refuseIfAny, type FieldErrors } from '@platform/domain/errors';
import type { Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import type { Predicate } from '@platform/server/db/tables';
import { today } from '@platform/server/settings/settings';
import { blockersOf, coversJob, type Analysis } from '../domain/readiness';
import { highestLevel, riskLevel } from '../domain/risk-levels';
import { NOTICE_DAYS } from '../domain/validity';
import { riskAnalysis } from '../resources/risk-analysis';
import { analysisPdf } from './analysis-pdf';
import { loadCrew } from './booking-safety';

/** A review or a pending measure that is near or past, unless it is for a booking that is over. */
async function due(ctx: Context): Promise<Predicate> {
  const day = await today(ctx);
  const limit = addDays(day, NOTICE_DAYS);
  return sql`("reviewOn" <= ${limit}
      or id in (select "parentId" from risk_analysis_hazards where "doneOn" is null and deadline <= ${limit}))
    and ("bookingId" is null
      or "bookingId" in (select id from bookings where bookings.date >= ${day} and status <> 'cancelled'))`;
}

/** A mistyped job would otherwise require nothing of anybody, in silence. */
async function coversNobody(ctx: Context, { bookingId, job }: Analysis): Promise<boolean> {
  if (!bookingId || !job) return false;
  const crew = await loadCrew(ctx, await getRowUnchecked(ctx, bookings, bookingId));
  return !crew.some((person) => coversJob(job, person.job));
}

async function warnings(ctx: Context, analysis: Analysis): Promise<Warning[]> {
  return [
    ...blockersOf([analysis], await today(ctx)).map((name) => ({
      code: 'intolerable_hazard',
      params: { name },
    })),
    ...((await coversNobody(ctx, analysis)) ? [{ code: 'analysis_covers_nobody' }] : []),
  ];
}

export const riskBehaviour = defineBehaviour(riskAnalysis, {
  async prepare(ctx, { hazards }) {
    const day = await today(ctx);
    const errors: FieldErrors = {};
    for (const [index, { measures, doneOn }] of hazards.entries()) {
      if (doneOn && !measures) errors[`hazards.${index}.measures`] = 'required';
      if (doneOn && doneOn > day) errors[`hazards.${index}.doneOn`] = 'not_yet_happened';
    }
    refuseIfAny(errors);
    return {
      level: highestLevel(hazards),
      hazards: hazards.map((hazard) => ({ ...hazard, level: riskLevel(hazard) })),
    };
  },
  warnings,
  views: { due },
  downloads: { pdf: analysisPdf },
});
