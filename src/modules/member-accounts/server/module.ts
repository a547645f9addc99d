import { ownDataRequested } from '@modules/accounts/server';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { memberStatementPdf, readFund, readMemberBalances, readMemberStatement } from './member-statement';

const TAG = 'ledger';
const ofRecord = (summary: string) => forAccounts(TAG, summary, { params: ID_PARAMS });

function routes(api: Api): void {
  api.get('/api/ledger/members', forAccounts(TAG, "Each member's balance and capital"), (request) =>
    readMemberBalances(contextOf(request)),
  );
  api.get('/api/users/:id/statement', ofRecord("A member's account"), (request) =>
    readMemberStatement(contextOf(request), request.params.id),
  );
  api.get('/api/users/:id/statement/pdf', ofRecord('The same, as a PDF'), async (request, reply) =>
    sendAttachment(reply, await memberStatementPdf(contextOf(request), request.params.id)),
  );
  api.get('/api/projects/:id/fund', ofRecord("A project's common fund"), (request) =>
    readFund(contextOf(request), request.params.id),
  );
}

export default {
  routes,
  listeners: [
    on(ownDataRequested, async (ctx) => ({
      name: 'members',
      content: (await readMemberStatement(ctx, ctx.actor.id)).lines,
    })),
    on(ownDataRequested, async (ctx) => ({
      name: 'capital',
      content: (await readMemberStatement(ctx, ctx.actor.id)).capital.lines,
    })),
  ],
} satisfies ServerModule;
