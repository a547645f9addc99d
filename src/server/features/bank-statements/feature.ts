import { bankMovements } from '@domain/resources/bills/bank-movements';
import { bankStatements } from '@domain/resources/bills/bank-statements';
import { defineBehaviour } from '@server/crud/behaviour';
import { changeRow } from '@server/crud/write-rows';
import type { Feature } from '@server/feature';
import { readUpload } from '@server/files/routes';
import { contextOf, type Api } from '@server/http/api';
import { deleteStatement } from './delete-statement';
import { importStatements } from './import-statements';
import { listPendingCredits } from './pending-credits';
import { confirmMovement, reopenMovement } from './settle-movement';

const statements = defineBehaviour(bankStatements, {
  warnings: async (_, { miscounted }) => (miscounted ? [{ code: 'statement_miscounted' }] : []),
  remove: deleteStatement,
});

const movements = defineBehaviour(bankMovements, {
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
    { config, schema: { tags: [bankMovements.name], summary: 'Propose invoices for unconfirmed income' } },
    (request) => listPendingCredits(contextOf(request)),
  );
}

export default { behaviours: [statements, movements], routes } satisfies Feature;
