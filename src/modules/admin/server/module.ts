import { contextOf, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { OUTBOX_QUERY, queueTestMail, readOutbox } from './outbox';
import { AUDIT_QUERY, readAudit, readAuditKinds } from './read-audit';

const config = { access: 'admin' } as const;
const tags = ['administration'];

function routes(api: Api): void {
  api.get(
    '/api/admin/audit',
    { config, schema: { tags, summary: 'Search the audit log', querystring: AUDIT_QUERY } },
    (request) => readAudit(contextOf(request), request.query),
  );
  api.get(
    '/api/admin/audit/kinds',
    { config, schema: { tags, summary: 'List the resources and actions that the audit log holds' } },
    (request) => readAuditKinds(contextOf(request)),
  );
  api.get(
    '/api/admin/outbox',
    {
      config,
      schema: { tags, summary: 'List outgoing mail, without its bodies', querystring: OUTBOX_QUERY },
    },
    (request) => readOutbox(contextOf(request), request.query),
  );
  api.post(
    '/api/admin/outbox/test',
    { config, schema: { tags, summary: 'Send a test message to your own address' } },
    (request) => queueTestMail(contextOf(request)),
  );
}

export default { routes } satisfies ServerModule;
