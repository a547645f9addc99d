import { contacts } from '@modules/contacts';
import { invoices } from '@modules/invoices';
import { undoWriteOff, writeOff } from '@modules/invoices/server';
import { HOUR_MS } from '@platform/domain/dates';
import { extendBehaviour } from '@platform/server/crud/behaviour';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import { sendAttachment } from '@platform/server/http/send-attachment';
import type { ServerModule } from '@platform/server/module';
import { contactStatementPdf, readContactStatement } from './contact-statement';
import { readDebtors } from './debtors';
import { isDueReminder, remindCustomer, sendDueReminders } from './reminders';

const ofContact = (summary: string) => forAccounts(contacts.name, summary, { params: ID_PARAMS });

function routes(api: Api): void {
  api.get('/api/invoices/debtors', forAccounts(invoices.name, 'Debts by customer and age'), (request) =>
    readDebtors(contextOf(request)),
  );
  api.get('/api/contacts/:id/statement', ofContact("A customer's or supplier's account"), (request) =>
    readContactStatement(contextOf(request), request.params.id),
  );
  api.get('/api/contacts/:id/statement/pdf', ofContact('The same, as a PDF'), async (request, reply) =>
    sendAttachment(reply, await contactStatementPdf(contextOf(request), request.params.id)),
  );
}

export default {
  behaviours: [
    extendBehaviour(invoices, {
      views: { to_remind: isDueReminder },
      actions: { remind: remindCustomer, 'write-off': writeOff, 'undo-write-off': undoWriteOff },
    }),
  ],
  routes,
  jobs: [{ name: 'remind customers', everyMs: HOUR_MS, run: sendDueReminders }],
} satisfies ServerModule;
