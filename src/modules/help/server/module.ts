import { z } from 'zod';
import { notFound } from '@platform/domain/errors';
import type { PageGroup } from '@platform/domain/search';
import { textSchema } from '@platform/domain/validation/schemas';
import type { Context } from '@platform/server/context';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { pagesSearched } from '@platform/server/search/events';
import { loadSwitchedOff } from '@platform/server/settings/switches';
import { translator } from '@platform/server/texts';
import { guidePath, GUIDES_URL, type Guide, type GuideSummary } from '../domain/guide';
import { guidesFor, searchGuides } from './guides';

const SHOWN_IN_PALETTE = 4;
const MAX_PATH_LENGTH = 2_000;

const loadGuides = async (ctx: Context, path?: string): Promise<Guide[]> =>
  guidesFor(ctx.actor.role, ctx.locale, path, await loadSwitchedOff(ctx));

async function offerGuides(ctx: Context, query: string): Promise<PageGroup> {
  const found = searchGuides(await loadGuides(ctx), query).slice(0, SHOWN_IN_PALETTE);
  return {
    title: translator(ctx.locale)('help.guides'),
    pages: found.map(({ name, title }) => ({ label: title, path: guidePath(name) })),
  };
}

function routes(api: Api): void {
  api.get(
    GUIDES_URL,
    forAccounts('help', 'List the guides of your role, or those about the page at `path`', {
      querystring: z.strictObject({ path: textSchema(MAX_PATH_LENGTH).optional() }),
    }),
    async (request) => {
      const guides = await loadGuides(contextOf(request), request.query.path);
      return guides.map(({ name, topic, title, summary }): GuideSummary => ({ name, topic, title, summary }));
    },
  );
  api.get(
    `${GUIDES_URL}/:name`,
    forAccounts('help', 'Read a guide', { params: z.object({ name: z.string() }) }),
    async (request) => {
      const guide = (await loadGuides(contextOf(request))).find(({ name }) => name === request.params.name);
      if (!guide) throw notFound();
      return guide;
    },
  );
}

export default { routes, listeners: [on(pagesSearched, offerGuides)] } satisfies ServerModule;
