import { contextOf, forAdmins, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { OUTBOX_QUERY, queueTestMail, readOutbox } from './outbox';
import { AUDIT_QUERY, readAudit, readAuditKinds } from './read-audit';

const TAG = 'administration';

function routes(api: Api): void {
  api.get(
    '/api/admin/audit',
    forAdmins(TAG, 'Search the audit log', { querystring: AUDIT_QUERY }),
    (request) => readAudit(contextOf(request), request.query),
  );
  api.get(
    '/api/admin/audit/kinds',
    forAdmins(TAG, 'List the resources and actions that the audit log holds'),
    (request) => readAuditKinds(contextOf(request)),
  );
  api.get(
    '/api/admin/outbox',
    forAdmins(TAG, 'List outgoing mail, without its bodies', { querystring: OUTBOX_QUERY }),
    (request) => readOutbox(contextOf(request), request.query),
  );
  api.post('/api/admin/outbox/test', forAdmins(TAG, 'Send a test message to your own address'), (request) =>
    queueTestMail(contextOf(request)),
  );
}

export default { routes } satisfies ServerModule;
