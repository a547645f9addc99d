import { paymentUndone } from '@modules/payments/server';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { LIST_PARAMETERS } from '@platform/server/crud/list-query';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import { readUpload } from '@platform/server/files/routes';
import { contextOf, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { statementWarnings } from '../domain/norma43';
import { bankMovements } from '../resources/bank-movements';
import { bankStatements } from '../resources/bank-statements';
import { deleteStatement } from './delete-statement';
import { importStatements } from './import-statements';
import { releaseMovement, withPayments } from './movement-payments';
import { listPendingCredits } from './pending-credits';
import { confirmMovement, reopenMovement } from './settle-movement';

const statements = defineBehaviour(bankStatements, {
  warnings: async (_, statement) => statementWarnings(statement).map((code) => ({ code })),
  remove: deleteStatement,
});

const movements = defineBehaviour(bankMovements, {
  present: withPayments,
  actions: {
    confirm: confirmMovement,
    ignore: (ctx, movement) => changeRow(ctx, bankMovements, movement, { status: 'ignored' }, 'ignore'),
    reopen: reopenMovement,
  },
});

function routes(api: Api): void {
  const config = { access: 'admin' } as const;
  api.post(
    '/api/bank-statements/upload',
    {
      config: { ...config, upload: true },
      schema: { tags: [bankStatements.name], summary: 'Import the Norma 43 in the multipart `file`' },
    },
    async (request) => importStatements(contextOf(request), await readUpload(request)),
  );
  api.get(
    '/api/bank-movements/proposals',
    {
      config,
      schema: {
        tags: [bankMovements.name],
        summary: 'Propose invoices for unconfirmed income',
        querystring: LIST_PARAMETERS.pick({ _start: true }),
      },
    },
    (request) => listPendingCredits(contextOf(request), request.query._start),
  );
}

export default {
  behaviours: [statements, movements],
  routes,
  listeners: [on(paymentUndone, releaseMovement)],
} satisfies ServerModule;
