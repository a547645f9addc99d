import { groupBy } from '@platform/domain/group-by';
import type { Movement } from './norma43';

type Known = Pick<Movement, 'date' | 'amountCents' | 'balanceCents'> & { description: string | null };

type Edge = (movement: Known) => number;
const balanceBefore: Edge = ({ balanceCents, amountCents }) => balanceCents - amountCents;
const balanceAfter: Edge = ({ balanceCents }) => balanceCents;

/** The known movements of that day whose balances lead away from one end of a statement. */
function beyond(end: Known | undefined, known: readonly Known[], near: Edge, far: Edge): Known[] {
  if (!end) return [];
  const sameDay = known.filter(({ date }) => date === end.date);
  const steps = groupBy(sameDay, near);
  const chain: Known[] = [];
  for (let step = steps.get(far(end))?.pop(); step; step = steps.get(far(step))?.pop()) chain.push(step);
  // A stretch that comes back to the same balance may as well lie within the statement.
  return chain.slice(chain.findLastIndex((step) => far(step) === far(end)) + 1);
}

/**
 * The movements of a statement that its account does not have yet. Norma 43 gives them no identity, and
 * two equal ones on one day are common, so each known movement cancels one incoming movement and no more.
 */
export function newMovements(incoming: readonly Movement[], known: readonly Known[]): Movement[] {
  let fresh = [...incoming];
  const unpaired = new Set(known);
  function pairBy(likeness: (movement: Known) => unknown, except = new Set<Known>()): void {
    const keyOf = (movement: Known): string =>
      JSON.stringify([movement.date, movement.amountCents, likeness(movement)]);
    const candidates = [...unpaired].filter((movement) => !except.has(movement));
    const waiting = groupBy(candidates, keyOf);
    fresh = fresh.filter((movement) => {
      const match = waiting.get(keyOf(movement))?.pop();
      if (match) unpaired.delete(match);
      return !match;
    });
  }
  // A day can be split between statements: what ends where this one opens, or opens where it ends, is not in it.
  const outside = new Set([
    ...beyond(incoming[0], known, balanceAfter, balanceBefore),
    ...beyond(incoming.at(-1), known, balanceBefore, balanceAfter),
  ]);
  // From the surest likeness to the loosest. A bank may reorder a day's movements or reword them, but seldom both.
  pairBy(({ description, balanceCents }) => [description ?? '', balanceCents]);
  pairBy(({ description }) => description ?? '', outside);
  pairBy(balanceAfter);
  return fresh;
}
