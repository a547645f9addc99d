import { loadPaymentsBy } from '@modules/payments/server';
import { conflict } from '@platform/domain/errors';
import type { Row } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRow, getRowsUnchecked } from '@platform/server/crud/get-rows';
import { authorise, deleteRecord } from '@platform/server/crud/write-records';
import { removeRow } from '@platform/server/crud/write-rows';
import { refuseDuringLongWork } from '@platform/server/db/take-turns';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { bankMovements } from '../resources/bank-movements';
import { bankStatements } from '../resources/bank-statements';

type Statement = Row<typeof bankStatements>;

/** A movement is stored under the first statement that brought it, so a later one that repeats it would lose it too. */
async function laterOverlap(
  ctx: Context,
  { id, iban }: Statement,
  brought: Row<typeof bankMovements>[],
): Promise<Statement | undefined> {
  return (await getRowsUnchecked(ctx, bankStatements, { iban })).findLast(
    (other) =>
      other.id > id &&
      other.addedCount < other.movementCount &&
      brought.some(({ date }) => date >= other.startDate && date <= other.endDate),
  );
}

/** For a file imported by mistake. The movements that it brought go with it. */
export async function deleteStatement(ctx: Context, id: number): Promise<void> {
  // An import under way may have left out the movements that this statement brought.
  await refuseDuringLongWork(ctx);
  const statement = await getRow(ctx, bankStatements, id);
  authorise(ctx, 'delete', bankStatements, statement);
  const brought = await getRowsUnchecked(ctx, bankMovements, { statementId: id });
  if ((await loadPaymentsBy(ctx, 'bankMovementId', brought)).size > 0)
    throw conflict('statement_has_payments');
  const later = await laterOverlap(ctx, statement, brought);
  if (later) throw conflict('statement_overlapped', { name: later.fileName });
  const yieldToEventLoop = eventLoopYielder();
  for (const movement of brought) {
    await removeRow(ctx, bankMovements, movement);
    await yieldToEventLoop();
  }
  await deleteRecord(ctx, bankStatements, id);
}
