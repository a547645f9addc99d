import { sql } from 'kysely';
import { cancellationWarning } from '@modules/bookings/server';
import { addDays } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { isOneOf } from '@platform/server/crud/scope';
import { authorise, deleteRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { loadFile } from '@platform/server/files/files';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { STANDING_TYPES } from '../domain/coverage';
import { contracts } from '../resource';
import { contractPdf, unprintableTerms } from './contract-pdf';
import { prepareContract, type Contract } from './prepare-contract';

const OPEN_ENDED = '9999-12-31';
const OVERLAPS_SHOWN = 5;
const REGISTRATION_NOTICE_DAYS = 3;

/** An action's change passes the same checks as an edit. */
async function amend(
  ctx: Context,
  contract: Contract,
  changes: Partial<Contract>,
  action: string,
): Promise<Contract> {
  const prepared = await prepareContract(ctx, { ...contract, ...changes }, contract);
  return changeRow(ctx, contracts, contract, { ...changes, ...prepared }, action);
}

async function overlaps(
  ctx: Context,
  { id, professionalId, startDate, endDate }: Contract,
): Promise<Warning[]> {
  const others = await getRows(
    ctx,
    contracts,
    sql<boolean>`"professionalId" = ${professionalId} and id <> ${id}
      and "startDate" <= ${endDate ?? OPEN_ENDED} and coalesce("endDate", ${OPEN_ENDED}) >= ${startDate}`,
  );
  const shown = others.slice(0, OVERLAPS_SHOWN).map((other) => ({
    code: 'contracts_overlap',
    params: { name: other.label },
    path: recordPath(contracts, other.id),
  }));
  const more = others.length - shown.length;
  return more > 0 ? [...shown, { code: 'more_overlaps', params: { more } }] : shown;
}

/** Freelancers register themselves, and nobody starts a cancelled job. A standing contract starts all the same. */
async function startingUnregistered(ctx: Context): Promise<Predicate> {
  const from = await today(ctx);
  return sql`"registeredOn" is null and "contractType" <> 'freelance'
    and "startDate" between ${from} and ${addDays(from, REGISTRATION_NOTICE_DAYS)}
    and (${isOneOf('contractType', STANDING_TYPES)} or not exists (
      select 1 from bookings where bookings.id = contracts."bookingId" and bookings.status = 'cancelled'))`;
}

const behaviour = defineBehaviour(contracts, {
  prepare: prepareContract,
  warnings: async (ctx, contract) => [
    ...(await cancellationWarning(ctx, contract)),
    ...(await overlaps(ctx, contract)),
    ...(await unprintableTerms(ctx, contract)),
  ],
  views: { unregistered: startingUnregistered },

  async remove(ctx, id) {
    const contract = await getRow(ctx, contracts, id);
    authorise(ctx, 'delete', contracts, contract);
    if (contract.settled) throw conflict('contract_settled');
    await deleteRecord(ctx, contracts, id);
  },

  actions: {
    sign: (ctx, contract, input) =>
      amend(
        ctx,
        contract,
        {
          status: 'signed',
          temporaryReason: input.temporaryReason ?? contract.temporaryReason,
          signedCopyId: input.signedCopyId ?? contract.signedCopyId,
        },
        'sign',
      ),
    register: (ctx, contract, input) => amend(ctx, contract, input, 'register'),
    link: (ctx, contract, input) => amend(ctx, contract, input, 'link'),
    unlink: (ctx, contract) => amend(ctx, contract, { projectId: null, bookingId: null }, 'unlink'),
  },

  downloads: {
    download: (ctx, contract) =>
      contract.signedCopyId ? loadFile(ctx, contract.signedCopyId) : contractPdf(ctx, contract),
  },
});

export default { behaviours: [behaviour] } satisfies ServerModule;
