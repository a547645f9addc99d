import { isInOpening } from '@modules/opening';
import { loadOpeningDay } from '@modules/opening/server';
import { AppError } from '@platform/domain/errors';
import { sum } from '@platform/domain/numbers';
import { spanishIban } from '@platform/domain/spanish-iban';
import { inLongTransaction, type Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { insertRow } from '@platform/server/crud/write-rows';
import { eventLoopYielder } from '@platform/server/yield-to-event-loop';
import { newMovements } from '../domain/new-movements';
import { EURO, readNorma43, statementWarnings, type Movement, type Statement } from '../domain/norma43';
import type { ImportOutcome } from '../domain/responses';
import { bankMovements } from '../resources/bank-movements';
import { bankStatements } from '../resources/bank-statements';
import { decodeStatement } from './decode-statement';
import { unmatchedStatusOf } from './movement-payments';
import { readBankSheet } from './read-bank-sheet';

/** Several years of a small office. */
const MAX_MOVEMENTS = 5_000;
const MAX_STATEMENT_MB = 3;

async function unseenMovements(ctx: Context, iban: string, { movements }: Statement): Promise<Movement[]> {
  const date = [...new Set(movements.map((movement) => movement.date))];
  return newMovements(movements, await getRowsUnchecked(ctx, bankMovements, { iban, date }));
}

/** Stores what is new in a Norma 43 file or a bank's spreadsheet, all or nothing. It records no payment: each waits to be confirmed. */
export async function importStatements(
  outer: Context,
  file: { name: string; content: Buffer; fields?: Record<string, string> },
): Promise<ImportOutcome> {
  if (file.content.length === 0) throw new AppError(400, 'file_empty');
  if (file.content.length > MAX_STATEMENT_MB * 1024 * 1024)
    throw new AppError(413, 'file_too_large', { params: { max: MAX_STATEMENT_MB } });
  const sheet = await readBankSheet(outer, file);
  const { statements, miscounted, joined } = sheet ?? readNorma43(await decodeStatement(file.content));
  const inEuros = statements.filter(({ currency }) => currency === EURO);
  if (inEuros.length === 0) throw new AppError(400, 'statement_not_in_euros');
  const total = sum(inEuros.map(({ movements }) => movements.length));
  if (total > MAX_MOVEMENTS)
    throw new AppError(400, 'statement_too_long', { params: { max: MAX_MOVEMENTS } });

  // One at a time, or two imports would each find the other's movements missing.
  return inLongTransaction(outer, async (ctx) => {
    const yieldToEventLoop = eventLoopYielder();
    const openingDay = await loadOpeningDay(ctx);
    const statementIds: number[] = [];
    let added = 0;
    for (const statement of inEuros) {
      await yieldToEventLoop();
      const iban = sheet ? statement.account : spanishIban(statement.account);
      const unseen = await unseenMovements(ctx, iban, statement);
      if (unseen.length === 0) continue;
      const { id: statementId } = await insertRow(ctx, bankStatements, {
        ...statement,
        fileName: file.name,
        iban,
        movementCount: statement.movements.length,
        addedCount: unseen.length,
        miscounted,
        joined,
      });
      for (const movement of unseen) {
        const status = isInOpening(openingDay, movement.date) ? 'ignored' : unmatchedStatusOf(movement);
        await insertRow(ctx, bankMovements, { ...movement, iban, statementId, status });
        await yieldToEventLoop();
      }
      statementIds.push(statementId);
      added += unseen.length;
    }
    return {
      statementIds,
      added,
      repeated: total - added,
      skippedAccounts: statements.length - inEuros.length,
      warnings: statementWarnings({
        miscounted,
        joined,
        balanceAssumed: inEuros.some((each) => each.balanceAssumed),
      }),
    };
  });
}
