import { invoices } from '@modules/invoices';
import { conflict, notFound } from '@platform/domain/errors';
import { recordAudit } from '@platform/server/audit';
import { inTransaction, type Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';

/** Takes out of the queue a record that cannot be delivered, so that the rest go. It stays in the chain, to be amended. */
export function setRecordAside(outer: Context, id: number): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const record = await ctx.db
      .selectFrom('verifactu_records')
      .select(['chainId', 'invoiceId', 'state'])
      .where('id', '=', id)
      .executeTakeFirst();
    if (!record) throw notFound();
    const invoice = await getRowUnchecked(ctx, invoices, record.invoiceId);
    // Raising the turn locks the chain, and stops a sender that has already read it.
    const chain = await ctx.db
      .updateTable('verifactu_chains')
      .set((row) => ({ turn: row('turn', '+', 1) }))
      .where('id', '=', record.chainId)
      .returningAll()
      .executeTakeFirstOrThrow();
    const isSending = (chain.busyUntil ?? '') > ctx.clock().toISOString();
    if (record.state !== 'pending' || !chain.lastError || isSending) throw conflict('action_not_available');
    await ctx.db
      .updateTable('verifactu_records')
      .set({ state: 'set_aside', errorText: chain.lastError })
      .where('id', '=', id)
      .execute();
    await ctx.db
      .updateTable('verifactu_chains')
      .set({ halted: 0, failures: 0, lastError: null, nextSendAt: null, batchLimit: null })
      .where('id', '=', chain.id)
      .execute();
    await recordAudit(ctx, invoices.name, 'verifactu-set-aside', invoice);
  });
}
