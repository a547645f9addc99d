import type { Leaver } from '@modules/users/server';
import type { BaseContext } from '@platform/server/context';
import { eraseRecords, eraseValues } from '@platform/server/crud/erase';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { filings } from '../resources/filings';
import { registrations } from '../resources/registrations';

/** The files that told of them go whole: whoever else is in one was registered just as long ago. */
export async function forgetPerson(ctx: BaseContext, { id: userId }: Leaver): Promise<void> {
  const own = await getRowsUnchecked(ctx, registrations, { userId });
  const ids = own.flatMap(({ filingId, contractFilingId }) =>
    [filingId ?? [], contractFilingId ?? []].flat(),
  );
  await eraseValues(ctx, registrations, { userId }, () => ({ receiptId: null }));
  await eraseValues(ctx, registrations, { filingId: ids }, () => ({ filingId: null }));
  await eraseValues(ctx, registrations, { contractFilingId: ids }, () => ({ contractFilingId: null }));
  await eraseRecords(ctx, filings, { id: ids });
}
