import { sql } from 'kysely';
import { ownDataRequested } from '@modules/accounts/server';
import { bankRecordAsked, type BankRecord, type Payment } from '@modules/payments/server';
import { payrolls } from '@modules/payrolls';
import {
  bankFilePaid,
  debtRequested,
  markInBankFile,
  payPayslip,
  unpaidPayslipWarnings,
  type Payslip,
} from '@modules/payrolls/server';
import { purchases } from '@modules/purchases';
import { payPurchase, purchaseChanging } from '@modules/purchases/server';
import { retentionEnded, userAnonymised } from '@modules/users/server';
import { formatDay } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import type { Cents } from '@platform/domain/numbers';
import { recordPath, type Row } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRowsUnchecked, getRowUnchecked } from '@platform/server/crud/get-rows';
import { LIST_PARAMETERS, type QueryString } from '@platform/server/crud/list-query';
import { createRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import type { Attachment } from '@platform/server/files/files';
import { contextOf, forAdmins, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { byPayee } from '../domain/by-payee';
import { transfers } from '../resource';
import { forgetPayee } from './forget-payee';
import { confirmIbans } from './new-ibans';
import { loadOwnTransfers } from './own-transfers';
import { listPayable } from './payable';
import { refuseIfFiled } from './payable-purchases';
import { prepareTransfer } from './prepare-transfer';
import { sepaXml } from './sepa-xml';
import { pendingFileWarnings, transferWarnings } from './transfer-warnings';
import { forgetConfirmedIban } from './trusted-ibans';

type TransferFile = Row<typeof transfers>;

const markPayslips = (ctx: Context, { lines }: TransferFile, inBankFile: boolean): Promise<void> =>
  markInBankFile(
    ctx,
    lines.map(({ payrollId }) => payrollId),
    inBankFile,
  );

async function xml(_: Context, file: TransferFile): Promise<Attachment> {
  const { reference, debtor, debtorIban, format, executionDate, bic, suffix } = file;
  if (!reference || !debtor || !debtorIban) throw new Error(`Transfer file ${file.id} was never prepared`);
  const salaries = file.lines.map((line) => ({ ...line, id: `${reference}-${line.payrollId}` }));
  const order = sepaXml({
    format,
    id: reference,
    createdAt: debtor.createdAt,
    executionDate,
    debtor: { ...debtor, iban: debtorIban, bic, suffix },
    transfers: file.isGrouped ? byPayee(salaries) : salaries,
    others: byPayee(file.purchases.map((line) => ({ ...line, id: `${reference}-P${line.purchaseId}` }))),
  });
  return { name: `${reference}.xml`, mediaType: 'application/xml', content: Buffer.from(order) };
}

const behaviour = defineBehaviour(transfers, {
  prepare: prepareTransfer,
  warnings: transferWarnings,
  downloads: { xml },

  async create(ctx, input) {
    const file = await createRecord(ctx, transfers, input);
    await markPayslips(ctx, file, true);
    return file;
  },

  actions: {
    async pay(ctx, file, input) {
      const day = await today(ctx);
      // The day decides the quarter of the withholdings, so only a person may put it before the file's own.
      if (!input.paidOn && file.executionDate > day)
        throw invalid({ paidOn: 'transfer_not_executed' }, { day: formatDay(file.executionDate) });
      const paidOn = input.paidOn ?? file.executionDate;
      if (paidOn > day) throw invalid({ paidOn: 'in_the_future' });
      for (const { purchaseId, amountCents } of file.purchases) {
        const payment = { date: paidOn, amountCents, method: 'transfer', transferId: file.id } as const;
        await payPurchase(ctx, await getRowUnchecked(ctx, purchases, purchaseId), payment);
      }
      for (const { payrollId, amountCents, pays } of file.lines) {
        const payslip = await getRowUnchecked(ctx, payrolls, payrollId);
        if (payslip.status === 'approved')
          await payPayslip(ctx, payslip, paidOn, {
            transferId: file.id,
            amountCents,
            isInFull: pays !== 'difference',
          });
      }
      return changeRow(ctx, transfers, file, { status: 'paid', paidOn }, 'pay');
    },

    'confirm-ibans': confirmIbans,

    /** Payslips that were paid stay paid, so only the rest can enter another file. */
    async withdraw(ctx, file) {
      await markPayslips(ctx, file, false);
      return changeRow(ctx, transfers, file, { status: 'cancelled' }, 'withdraw');
    },
  },
});

/** What files that are not yet paid will recover is no longer there for another payslip to recover. */
async function reservedDebt(ctx: BaseContext, { id, professionalId }: Payslip): Promise<Cents> {
  const { rows } = await sql<{ cents: Cents | null }>`
    select sum(line."recoveredCents") as cents from transfers_lines as line
    join transfers on transfers.id = line."parentId" join payrolls on payrolls.id = line."payrollId"
    where transfers.status = 'pending' and payrolls.status = 'approved'
      and payrolls."professionalId" = ${professionalId} and payrolls.id <> ${id}`.execute(ctx.db);
  return 0 - (rows[0]?.cents ?? 0);
}

async function isInPaidFile(ctx: BaseContext, { id }: Payslip): Promise<boolean> {
  const holdsIt = sql<boolean>`status = 'paid' and id in (select "parentId" from transfers_lines where "payrollId" = ${id})`;
  return (await getRowsUnchecked(ctx, transfers, holdsIt)).length > 0;
}

/** Without its lines, as a file that is paid asks once for each of them. */
async function loadFileOf(ctx: BaseContext, { transferId: id }: Payment): Promise<BankRecord | undefined> {
  if (!id) return undefined;
  const {
    rows: [file],
  } = await sql<Omit<BankRecord, 'path'>>`
    select "debtorIban" as iban, label as concept from transfers where id = ${id}`.execute(ctx.db);
  return file && { ...file, path: recordPath(transfers, id) };
}

const pageOf = ({ _start, _end }: QueryString): QueryString => ({ _start, _end });

function routes(api: Api): void {
  api.get(
    '/api/transfers/payable',
    forAdmins(transfers.name, 'List the approved payslips that are in no file, oldest first', {
      querystring: parsedByHandler(LIST_PARAMETERS.pick({ _start: true, _end: true })),
    }),
    (request) => listPayable(contextOf(request), pageOf(request.query as QueryString)),
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [
    on(unpaidPayslipWarnings, pendingFileWarnings),
    on(bankFilePaid, isInPaidFile),
    on(bankRecordAsked, loadFileOf),
    on(debtRequested, reservedDebt),
    on(purchaseChanging, refuseIfFiled),
    on(userAnonymised, (ctx, { id }) => forgetConfirmedIban(ctx, { table: 'users', id })),
    on(retentionEnded, forgetPayee),
    on(ownDataRequested, async (ctx) => ({ name: transfers.name, content: await loadOwnTransfers(ctx) })),
  ],
} satisfies ServerModule;
