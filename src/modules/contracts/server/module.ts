import { sql } from 'kysely';
import { cancellationWarning } from '@modules/bookings/server';
import { retentionEnded } from '@modules/users/server';
import { addDays, HOUR_MS } from '@platform/domain/dates';
import { conflict } from '@platform/domain/errors';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseValues } from '@platform/server/crud/erase';
import { getRow, getRows } from '@platform/server/crud/get-rows';
import { allOf, isOneOf } from '@platform/server/crud/scope';
import { authorise, createRecord, deleteRecord, updateRecord } from '@platform/server/crud/write-records';
import { changeRow } from '@platform/server/crud/write-rows';
import type { Predicate } from '@platform/server/db/tables';
import { emit, on } from '@platform/server/events';
import { loadFile } from '@platform/server/files/files';
import { contextOf, forAccounts, ID_PARAMS, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { contracts } from '../resource';
import { contractPdf, unprintableTerms } from './contract-pdf';
import { readContractText } from './contract-text';
import { announceContract, contractAnnulled } from './events';
import { prepareContract, type Contract } from './prepare-contract';
import {
  acceptContract,
  acceptedFileOf,
  askToSign,
  AWAITS_ACCEPTANCE,
  needsNewAcceptance,
  remindUnsigned,
  STILL_NEEDED,
} from './signing';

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
  return announceContract(
    ctx,
    await changeRow(ctx, contracts, contract, { ...changes, ...prepared }, action),
  );
}

async function overlaps(
  ctx: Context,
  { id, professionalId, startDate, endDate }: Contract,
): Promise<Warning[]> {
  const others = await getRows(
    ctx,
    contracts,
    sql<boolean>`"professionalId" = ${professionalId} and id <> ${id} and status <> 'annulled'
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

/** Freelancers register themselves. */
async function startingUnregistered(ctx: Context): Promise<Predicate> {
  const from = await today(ctx);
  return sql`"registeredOn" is null and status <> 'annulled' and "contractType" <> 'freelance'
    and "startDate" between ${from} and ${addDays(from, REGISTRATION_NOTICE_DAYS)}
    and ${STILL_NEEDED}`;
}

const behaviour = defineBehaviour(contracts, {
  prepare: async (ctx, next, previous) =>
    needsNewAcceptance(next, previous)
      ? { ...(await prepareContract(ctx, next, previous)), status: 'draft' as const }
      : prepareContract(ctx, next, previous),
  warnings: async (ctx, contract) =>
    contract.status === 'annulled'
      ? []
      : [
          ...(await cancellationWarning(ctx, contract)),
          ...(await overlaps(ctx, contract)),
          ...(await unprintableTerms(ctx, contract)),
        ],
  views: {
    unregistered: startingUnregistered,
    toSign: async ({ actor }) => allOf([isOneOf('professionalId', [actor.id]), AWAITS_ACCEPTANCE]),
  },

  async create(ctx, input) {
    const contract = await announceContract(ctx, await createRecord(ctx, contracts, input));
    await askToSign(ctx, contract);
    return contract;
  },

  async update(ctx, id, input) {
    const before = await getRow(ctx, contracts, id);
    const contract = await announceContract(ctx, await updateRecord(ctx, contracts, id, input));
    if (contract.status !== before.status) await askToSign(ctx, contract);
    return contract;
  },

  async remove(ctx, id) {
    const contract = await getRow(ctx, contracts, id);
    authorise(ctx, 'delete', contracts, contract);
    if (contract.settled) throw conflict('contract_settled');
    await deleteRecord(ctx, contracts, id);
  },
  afterRemove: announceContract,

  actions: {
    accept: acceptContract,
    async remind(ctx, contract) {
      await askToSign(ctx, contract);
      return contract;
    },
    async annul(ctx, contract, input) {
      const annulled = await changeRow(ctx, contracts, contract, { ...input, status: 'annulled' }, 'annul');
      await emit(ctx, contractAnnulled, annulled);
      return announceContract(ctx, annulled);
    },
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
    download(ctx, contract) {
      const fileId = contract.signedCopyId ?? acceptedFileOf(contract);
      return fileId ? loadFile(ctx, fileId) : contractPdf(ctx, contract);
    },
  },
});

function routes(api: Api): void {
  api.get(
    '/api/contracts/:id/text',
    forAccounts(contracts.name, 'What the contract says', { params: ID_PARAMS }),
    async (request) => {
      const ctx = contextOf(request);
      return readContractText(ctx, await getRow(ctx, contracts, request.params.id));
    },
  );
}

export default {
  behaviours: [behaviour],
  routes,
  jobs: [{ name: 'remind those who have not signed', everyMs: HOUR_MS, run: remindUnsigned }],
  listeners: [
    on(retentionEnded, (ctx, { id }) =>
      eraseValues(ctx, contracts, { professionalId: id }, () => ({
        professionalTaxId: null,
        socialSecurityNumber: null,
        signedCopyId: null,
        acceptances: [],
      })),
    ),
  ],
} satisfies ServerModule;
