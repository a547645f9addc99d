import { sql } from 'kysely';
import { bookings } from '@modules/bookings';
import { contracts } from '@modules/contracts';
import { setRegisteredOn, type Contract } from '@modules/contracts/server';
import { daysBetween } from '@platform/domain/dates';
import { beforeCommit, inTransaction, type BaseContext } from '@platform/server/context';
import { getRowsUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { changeRow, insertRow, removeRow } from '@platform/server/crud/write-rows';
import { takeTurns } from '@platform/server/db/take-turns';
import { today } from '@platform/server/settings/settings';
import { asDone, asPending, dueMovements, type DueMovement } from '../domain/due-movements';
import { registrations, type Registration } from '../resources/registrations';

/** A contract that is put on record this long after its end is history, and enters no queue. */
const HISTORY_DAYS = 60;

const isSame = (row: Registration, due: DueMovement): boolean =>
  row.kind === due.kind && row.userId === due.userId && row.date === due.date;

/** One that is in a file may have been sent, though nobody has marked it yet. */
const wasSent = ({ status, filingId }: Registration): boolean => status === 'done' || filingId !== null;

/** The contract's own date of registration says whether that movement is done. */
function stateOf(due: DueMovement, contract: Contract, row?: Registration): Partial<Registration> {
  if (due.kind !== 'register') return row ? {} : asPending(due.dueOn);
  if (contract.registeredOn) return asDone(contract.registeredOn);
  return row?.status === 'pending' ? {} : asPending(due.dueOn);
}

async function followContract(ctx: BaseContext, contractId: number): Promise<void> {
  const day = await today(ctx);
  const [contract] = await getRowsUnchecked(ctx, contracts, { id: contractId });
  const rows = await getRowsUnchecked(ctx, registrations, { contractId });
  if (rows.length === 0 && contract?.endDate && daysBetween(contract.endDate, day) > HISTORY_DAYS) return;
  const [booking] = await peekRowsUnchecked(ctx, bookings, { id: contract?.bookingId ?? [] });
  const annulmentOf = ({ id }: Registration): Registration | undefined =>
    rows.find(({ annulsId }) => annulsId === id);
  const notAnnulled = rows.filter((row) => row.kind !== 'annul' && !(annulmentOf(row)?.status === 'done'));
  const kept = new Set<Registration>();

  for (const due of contract ? dueMovements(contract, booking) : []) {
    const own = contract as Contract;
    // A past contract's dates were mended, not moved.
    const row =
      notAnnulled.find((each) => isSame(each, due)) ??
      notAnnulled.find(
        (each) =>
          each.kind === due.kind &&
          each.userId === due.userId &&
          !annulmentOf(each) &&
          (!wasSent(each) || (each.date < day && due.date < day)),
      );
    const isRevived = row && annulmentOf(row);
    const isMoved = !row && notAnnulled.some((each) => each.kind === 'register' && wasSent(each));
    if (due.kind === 'register' && (isRevived || isMoved)) own.registeredOn = row?.doneOn ?? null;
    if (due.kind === 'register') await setRegisteredOn(ctx, contractId, own.registeredOn);
    const values = {
      ...due,
      concept: booking?.label.slice(0, 200) ?? null,
      ...(row?.status === 'pending' && { queuedOn: due.dueOn }),
      ...stateOf(due, own, row),
    };
    if (row) kept.add(row);
    await (row
      ? changeRow(ctx, registrations, row, values)
      : insertRow(ctx, registrations, { ...values, contractId }));
  }

  for (const row of notAnnulled) {
    const annulment = annulmentOf(row);
    const { userId, concept, date } = row;
    if (kept.has(row)) {
      if (annulment) await removeRow(ctx, registrations, annulment);
    } else if (!wasSent(row)) {
      for (const gone of annulment ? [annulment, row] : [row]) await removeRow(ctx, registrations, gone);
    } else if (!annulment) {
      await insertRow(ctx, registrations, {
        kind: 'annul',
        userId,
        contractId,
        concept,
        date,
        dueOn: day,
        annulsId: row.id,
        ...asPending(day),
      });
      if (row.status === 'pending') await changeRow(ctx, registrations, row, asDone(day));
    }
  }
}

export async function followContracts(ctx: BaseContext, contractIds: number[]): Promise<void> {
  for (const id of new Set(contractIds)) await followContract(ctx, id);
}

/** Once the transaction has done with them, as one change to a booking writes a contract several times. */
export function queueContracts(ctx: BaseContext, changed: { id: number }[]): void {
  beforeCommit(ctx, followContracts).push(...changed.map(({ id }) => id));
}

/** Takes in the contracts of an earlier release, apart from those whose work is over or began long ago. */
export function queueStoredContracts(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    await takeTurns(ctx);
    const day = await today(ctx);
    const current = sql<boolean>`("endDate" >= ${day} or "endDate" is null and "startDate" >= ${day})
      and "contractType" <> 'freelance' and id not in (select "contractId" from registrations)`;
    queueContracts(ctx, await ctx.db.selectFrom('contracts').select('id').where(current).execute());
  });
}
