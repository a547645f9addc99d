import { z } from 'zod';
import { loadPeopleToNotify } from '@modules/notifications/server';
import { groupBy } from '@platform/domain/group-by';
import { inRolledBackTransaction, type Context } from '@platform/server/context';
import { getRow } from '@platform/server/crud/get-rows';
import { runAction, update } from '@platform/server/crud/operations';
import { readWarnings } from '@platform/server/crud/read-records';
import { authorise } from '@platform/server/crud/write-records';
import { explainRefusal } from '@platform/server/explain-refusal';
import type { Preview } from '../domain/preview';
import { bookings } from '../resource';

const OUTCOMES: Record<string, Preview['papers'][number]['outcome']> = {
  create: 'created',
  delete: 'removed',
};

export const PREVIEW_INPUT = z.strictObject({
  /** The body of an edit, or of `substitute`. */
  changes: z.looseObject({}).optional(),
  substitute: z.looseObject({}).optional(),
});

async function loadPapersWritten(ctx: Context, afterEntry: number): Promise<Preview['papers']> {
  const entries = await ctx.db
    .selectFrom('audit')
    .select(['resource', 'recordId', 'recordLabel', 'action'])
    .where('id', '>', afterEntry)
    .where('actorId', '=', ctx.actor.id)
    .where('at', '=', ctx.now.toISOString())
    .where('resource', '<>', bookings.name)
    .orderBy('id')
    .execute();
  const byRecord = groupBy(entries, ({ resource, recordId }) => `${resource} ${recordId}`);
  return [...byRecord.values()].flatMap((own) =>
    own.slice(0, 1).map(({ resource, recordLabel, action }) => ({
      resource,
      label: recordLabel ?? '',
      outcome: OUTCOMES[action] ?? 'changed',
    })),
  );
}

/** Makes the change for real and rolls it back, so that the preview cannot differ from what saving does. */
export async function previewChange(
  outer: Context,
  id: number,
  input: z.output<typeof PREVIEW_INPUT>,
): Promise<Preview> {
  authorise(outer, 'substitute', bookings, await getRow(outer, bookings, id));
  return inRolledBackTransaction(outer, async (ctx) => {
    const last = await ctx.db
      .selectFrom('audit')
      .select('id')
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (input.substitute) await runAction(ctx, bookings, id, 'substitute', input.substitute);
    else await update(ctx, bookings, id, input.changes ?? {});
    return {
      papers: await loadPapersWritten(ctx, last?.id ?? 0),
      told: (await loadPeopleToNotify(ctx)).map(({ label }) => label),
      warnings: await readWarnings(ctx, bookings, id),
    };
  }).catch((error: unknown) => ({
    refusal: explainRefusal(outer, error),
    papers: [],
    told: [],
    warnings: [],
  }));
}
