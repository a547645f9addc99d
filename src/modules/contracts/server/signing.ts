import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { bookingNotCancelled, hasCancelledBooking } from '@modules/bookings/server';
import { notify } from '@modules/notifications/server';
import { CONTRACT_TYPES, isTemporary } from '@modules/users';
import { addDays, DAY_MS, timestampAfter } from '@platform/domain/dates';
import { conflict, rethrowAsConflict } from '@platform/domain/errors';
import { pickFields, type AnyValues } from '@platform/domain/fields';
import { recordPath } from '@platform/domain/resource';
import { changedValues } from '@platform/server/audit';
import { trySpend } from '@platform/server/auth/throttle';
import { inTransaction, type BaseContext, type Context } from '@platform/server/context';
import { getRowsUnchecked } from '@platform/server/crud/get-rows';
import { allOf, anyOf, isOneOf } from '@platform/server/crud/scope';
import { changeRow } from '@platform/server/crud/write-rows';
import { storeFile } from '@platform/server/files/files';
import { today } from '@platform/server/settings/settings';
import { STANDING_TYPES } from '../domain/coverage';
import { contracts } from '../resource';
import { contractPdf } from './contract-pdf';
import { readContractText } from './contract-text';
import { prepareContract, type Contract } from './prepare-contract';

/** Changing one of these takes a new acceptance. */
const AGREED_TERMS = pickFields(contracts.fields, [
  'contractType',
  'startDate',
  'endDate',
  'daysWorked',
  'jobCategory',
  'contributionGroup',
  'grossCents',
  'temporaryReason',
]);

const REMINDER_DAYS_AHEAD = 3;

/** The file that its professional accepted, while that is what makes it signed. */
export const acceptedFileOf = ({ status, acceptances, signedCopyId }: Contract): number | undefined =>
  status === 'signed' && !signedCopyId ? acceptances.at(-1)?.fileId : undefined;

export function needsNewAcceptance(next: AnyValues, previous?: Contract): boolean {
  if (!previous || !acceptedFileOf(previous)) return false;
  // Giving an open-ended contract its last day records that the person has left, and offers them no new terms.
  const isOpenEnded = !previous.endDate && STANDING_TYPES.includes(previous.contractType);
  const changed = Object.keys(changedValues(AGREED_TERMS, previous, next));
  return changed.some((name) => !(isOpenEnded && name === 'endDate'));
}

/** A simple electronic signature: the account, the time, and the PDF with its hash. */
export async function acceptContract(
  ctx: Context,
  draft: Contract,
  { textHash }: { textHash: string | null },
): Promise<Contract> {
  if (!STANDING_TYPES.includes(draft.contractType) && (await hasCancelledBooking(ctx, draft)))
    throw conflict('contract_of_cancelled_booking');
  if (textHash && textHash !== (await readContractText(ctx, draft)).hash) throw conflict('stale_version');
  const prepared = await prepareContract(ctx, { ...draft, status: 'signed' }, draft).catch(rethrowAsConflict);
  const pdf = await contractPdf(ctx, { ...draft, ...prepared }, { isAccepted: true });
  const acceptance = {
    at: ctx.now.toISOString(),
    userId: ctx.actor.id,
    fileId: await storeFile(ctx, pdf),
    sha256: hash('sha256', pdf.content),
  };
  return changeRow(
    ctx,
    contracts,
    draft,
    { ...prepared, status: 'signed', acceptances: [...draft.acceptances, acceptance] },
    'accept',
  );
}

/** A standing contract outlives the booking that it was drafted for. */
export const STILL_NEEDED = anyOf([
  isOneOf('contractType', STANDING_TYPES),
  bookingNotCancelled('contracts.bookingId'),
]);

/** Drafts that their professional could accept now. A temporary one must first state why it is. */
export const AWAITS_ACCEPTANCE = allOf([
  sql`contracts.status = 'draft' and ("temporaryReason" is not null or not ${isOneOf('contractType', CONTRACT_TYPES.filter(isTemporary))})`,
  STILL_NEEDED,
]);

export async function askToSign(ctx: BaseContext, { id }: Contract): Promise<void> {
  const isCurrent = sql<boolean>`id = ${id} and coalesce("endDate", '9999') >= ${await today(ctx)}`;
  for (const { professionalId, label } of await getRowsUnchecked(
    ctx,
    contracts,
    allOf([isCurrent, AWAITS_ACCEPTANCE]),
  ))
    notify(ctx, [professionalId], (t) => ({
      subject: t('contracts.notice.subject'),
      paragraphs: [t('contracts.notice.body', { name: label })],
      link: { label: t('contracts.actions.accept.label'), path: recordPath(contracts, id) },
    }));
}

/** Every other day, for what is about to start and was drafted more than a day ago. */
export function remindUnsigned(outer: BaseContext): Promise<void> {
  return inTransaction(outer, async (ctx) => {
    const day = await today(ctx);
    const soon = sql<boolean>`"startDate" between ${day} and ${addDays(day, REMINDER_DAYS_AHEAD)}
      and "createdAt" < ${timestampAfter(ctx.now, -DAY_MS)}`;
    for (const contract of await getRowsUnchecked(ctx, contracts, allOf([soon, AWAITS_ACCEPTANCE])))
      if (await trySpend(ctx, { key: `reminder of contract ${contract.id}`, max: 1, windowMs: 2 * DAY_MS }))
        await askToSign(ctx, contract);
  });
}
