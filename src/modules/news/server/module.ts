import { sql } from 'kysely';
import { statusActions } from '@modules/publishing/server';
import { MINUTE_MS, type Day } from '@platform/domain/dates';
import { inTransaction, type BaseContext } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow } from '@platform/server/crud/write-rows';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { news } from '../resource';

/** Grants compare by equality alone, so an article that waits for its day has a status of its own. */
async function release(
  ctx: BaseContext,
  wanted: Day | null,
): Promise<{ status: 'scheduled' | 'published'; publishDate: Day }> {
  const day = await today(ctx);
  const publishDate = wanted ?? day;
  return { status: publishDate > day ? 'scheduled' : 'published', publishDate };
}

export function publishDueNews(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const isDue = sql<boolean>`status = 'scheduled' and "publishDate" <= ${await today(ctx)}`;
    for (const article of await getRowsUnchecked(ctx, news, isDue))
      await changeRow(ctx, news, article, { status: 'published' }, 'publish');
  });
}

const behaviour = defineBehaviour(news, {
  prepare: async (ctx, article) => (article.status === 'draft' ? {} : release(ctx, article.publishDate)),
  actions: {
    ...statusActions(news, { unpublish: 'draft' }),
    publish: async (ctx, article) =>
      changeRow(ctx, news, article, await release(ctx, article.publishDate), 'publish'),
  },
});

export default {
  behaviours: [behaviour],
  jobs: [{ name: 'publish-news', everyMs: MINUTE_MS, run: publishDueNews }],
} satisfies ServerModule;
