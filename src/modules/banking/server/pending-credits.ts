import { totalPaid } from '@modules/payments';
import type { Context } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { countRows } from '@platform/server/crud/read-records';
import { isOneOf } from '@platform/server/crud/scope';
import { cautionsAbout } from '../domain/match-cautions';
import { gatherEvidence } from '../domain/match-evidence';
import { proposeMatches } from '../domain/propose-matches';
import { CREDITS_AT_ONCE, type PendingCredit, type PendingCredits } from '../domain/responses';
import { bankMovements } from '../resources/bank-movements';
import { loadCandidates } from './load-candidates';
import { withPayments } from './movement-payments';

const strength = ({ proposal }: PendingCredit): number => proposal?.clues.length ?? 0;

/** Proposals are worked out on each read, so they follow invoices issued, corrected or paid since the import. */
export async function listPendingCredits(ctx: Context, offset: number): Promise<PendingCredits> {
  const isPending = isOneOf('status', ['pending']);
  const total = await countRows(ctx, bankMovements, isPending);
  const newest = selectRows(ctx, bankMovements)
    .where(isPending)
    .orderBy('date', 'desc')
    .orderBy('id', 'desc')
    .limit(CREDITS_AT_ONCE)
    .offset(offset);
  const movements = await withPayments(ctx, await fetchRows(ctx, bankMovements, newest));
  if (movements.length === 0) return { total, credits: [] };
  const pending = movements.reverse().map(({ id, date, amountCents, description, payments, matches }) => {
    const recordedCents = totalPaid([...payments, ...matches]);
    return { id, date, amountCents: amountCents - recordedCents, description, recordedCents };
  });
  const cases = gatherEvidence(pending, await loadCandidates(ctx, pending));
  const proposals = proposeMatches(cases);
  const credits = cases.map(({ credit, evidence }) => {
    const proposal = proposals.get(credit.id) ?? null;
    return { ...credit, proposal, ...cautionsAbout(credit, evidence, proposal) };
  });
  return { total, credits: credits.sort((a, b) => strength(b) - strength(a)) };
}
