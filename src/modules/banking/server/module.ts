import { bankRecordAsked, paymentUndone } from '@modules/payments/server';
import { invalid } from '@platform/domain/errors';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow } from '@platform/server/crud/get-rows';
import { LIST_PARAMETERS } from '@platform/server/crud/list-query';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import { readUpload } from '@platform/server/files/routes';
import { contextOf, forAdmins, ID_PARAMS, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { statementWarnings } from '../domain/norma43';
import { bankMovements } from '../resources/bank-movements';
import { bankRules } from '../resources/bank-rules';
import { bankStatements } from '../resources/bank-statements';
import { deleteStatement } from './delete-statement';
import { importStatements } from './import-statements';
import { matchMovement } from './match-movement';
import { listUnmatchedDebits, loadMatchOptions } from './match-options';
import { loadMovementOf, releaseMovement, withPayments } from './movement-payments';
import { listPendingCredits } from './pending-credits';
import { reconcile } from './reconcile';
import { confirmMovement, reopenMovement } from './settle-movement';

const statements = defineBehaviour(bankStatements, {
  warnings: async (_, statement) => statementWarnings(statement).map((code) => ({ code })),
  remove: deleteStatement,
});

const movements = defineBehaviour(bankMovements, {
  present: withPayments,
  actions: {
    confirm: confirmMovement,
    match: matchMovement,
    ignore: (ctx, movement) => changeRow(ctx, bankMovements, movement, { status: 'ignored' }, 'ignore'),
    reopen: reopenMovement,
  },
});

const rules = defineBehaviour(bankRules, {
  async prepare(_, { category, supplierId }) {
    if (!category === !supplierId) throw invalid({ category: 'category_or_supplier' });
    return {};
  },
});

function routes(api: Api): void {
  api.get(
    '/api/bank-movements/debits',
    forAdmins(bankMovements.name, 'Unmatched debits, with proposals'),
    (request) => listUnmatchedDebits(contextOf(request)),
  );
  api.get(
    '/api/bank-movements/:id/options',
    forAdmins(bankMovements.name, 'What it can be matched to', { params: ID_PARAMS }),
    async (request) => {
      const ctx = contextOf(request);
      return loadMatchOptions(ctx, [(await getRow(ctx, bankMovements, request.params.id)).date]);
    },
  );
  api.get(
    '/api/bank-statements/reconciliation',
    forAdmins(bankMovements.name, "The bank's balances beside the books'"),
    (request) => reconcile(contextOf(request)),
  );
  api.post(
    '/api/bank-statements/upload',
    forAdmins(
      bankStatements.name,
      'Import the Norma 43 or spreadsheet in the multipart `file`',
      {},
      { upload: true },
    ),
    async (request) => importStatements(contextOf(request), await readUpload(request)),
  );
  api.get(
    '/api/bank-movements/proposals',
    forAdmins(bankMovements.name, 'Propose invoices for unconfirmed income', {
      querystring: LIST_PARAMETERS.pick({ _start: true }),
    }),
    (request) => listPendingCredits(contextOf(request), request.query._start),
  );
}

export default {
  behaviours: [statements, movements, rules],
  routes,
  listeners: [on(paymentUndone, releaseMovement), on(bankRecordAsked, loadMovementOf)],
} satisfies ServerModule;
