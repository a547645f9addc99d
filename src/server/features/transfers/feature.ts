import { invalid } from '@domain/errors';
import { recordPath, type Row, type Warning } from '@domain/resource';
import { payrolls } from '@domain/resources/bills/payrolls';
import { transfers } from '@domain/resources/bills/transfers';
import type { Context } from '@server/context';
import { defineBehaviour } from '@server/crud/behaviour';
import { loadRows } from '@server/crud/load-rows';
import { runAction } from '@server/crud/operations';
import { createRecord } from '@server/crud/write-records';
import { changeRow } from '@server/crud/write-rows';
import type { Feature } from '@server/feature';
import type { Attachment } from '@server/files/files';
import { contextOf, type Api } from '@server/http/api';
import { today } from '@server/settings/settings';
import { listPayable, withPayees } from './payable';
import { prepareTransfer } from './prepare-transfer';
import { sepaXml } from './sepa-xml';

type TransferFile = Row<typeof transfers>;

const payslipsIn = (ctx: Context, file: TransferFile): Promise<Row<typeof payrolls>[]> =>
  loadRows(ctx, payrolls, { id: file.lines.map(({ payrollId }) => payrollId) });

async function markPayslips(ctx: Context, file: TransferFile, inBankFile: boolean): Promise<void> {
  for (const payslip of await payslipsIn(ctx, file)) await changeRow(ctx, payrolls, payslip, { inBankFile });
}

/** What has changed since the file was made, and would make the bank pay twice or pay the wrong account. */
async function warnings(ctx: Context, file: TransferFile): Promise<Warning[]> {
  if (file.status !== 'pending') return [];
  const payslips = await payslipsIn(ctx, file);
  const payees = await withPayees(ctx, payslips);
  return file.lines.flatMap(({ payrollId, name, iban }) => {
    const about = { params: { name }, path: recordPath(payrolls, payrollId) };
    if (payslips.some(({ id, status }) => id === payrollId && status === 'paid'))
      return { code: 'transfer_payslip_paid', ...about };
    const isUnchanged = payees.some((payee) => payee.id === payrollId && payee.iban === iban);
    return isUnchanged ? [] : { code: 'transfer_iban_changed', ...about };
  });
}

async function xml(_: Context, file: TransferFile): Promise<Attachment> {
  const { reference, debtor, debtorIban, format, executionDate, bic, suffix } = file;
  if (!reference || !debtor || !debtorIban) throw new Error(`Transfer file ${file.id} was never prepared`);
  const order = sepaXml({
    format,
    id: reference,
    createdAt: debtor.createdAt,
    executionDate,
    debtor: { ...debtor, iban: debtorIban, bic, suffix },
    transfers: file.lines.map((line) => ({ ...line, id: `${reference}-${line.payrollId}` })),
  });
  return { name: `${reference}.xml`, mediaType: 'application/xml', content: Buffer.from(order) };
}

const behaviour = defineBehaviour(transfers, {
  prepare: prepareTransfer,
  warnings,
  downloads: { xml },

  async create(ctx, input) {
    const file = await createRecord(ctx, transfers, input);
    await markPayslips(ctx, file, true);
    return file;
  },

  actions: {
    async pay(ctx, file, input) {
      const day = await today(ctx);
      const paidOn = input.paidOn ?? (file.executionDate < day ? file.executionDate : day);
      if (paidOn > day) throw invalid({ paidOn: 'in_the_future' });
      for (const { payrollId } of file.lines) await runAction(ctx, payrolls, payrollId, 'pay', { paidOn });
      return changeRow(ctx, transfers, file, { status: 'paid', paidOn }, 'pay');
    },

    /** Payslips that were paid stay paid, so only the rest can enter another file. */
    async withdraw(ctx, file) {
      await markPayslips(ctx, file, false);
      return changeRow(ctx, transfers, file, { status: 'cancelled' }, 'withdraw');
    },
  },
});

function routes(api: Api): void {
  const schema = { tags: [transfers.name], summary: 'List the approved payslips that are in no file' };
  api.get('/api/transfers/payable', { config: { access: 'admin' }, schema }, (request) =>
    listPayable(contextOf(request)),
  );
}

export default { behaviours: [behaviour], routes } satisfies Feature;
