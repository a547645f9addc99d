import type { Movement } from './norma43';

type Known = Pick<Movement, 'date' | 'amountCents' | 'balanceCents'> & { description: string | null };

/** From the surest likeness to the loosest. A bank may reorder a day's movements or reword them, but seldom both. */
const LIKENESSES: ((movement: Known) => unknown)[] = [
  ({ description, balanceCents }) => [description ?? '', balanceCents],
  ({ description }) => description ?? '',
  ({ balanceCents }) => balanceCents,
];

/**
 * The movements of a statement that its account does not have yet. Norma 43 gives them no identity, and
 * two equal ones on one day are common, so each known movement cancels one incoming movement and no more.
 */
export function newMovements(incoming: readonly Movement[], known: readonly Known[]): Movement[] {
  let fresh = [...incoming];
  let unpaired = [...known];
  for (const likeness of LIKENESSES) {
    const keyOf = (movement: Known): string =>
      JSON.stringify([movement.date, movement.amountCents, likeness(movement)]);
    const waiting = new Map<string, Known[]>();
    for (const movement of unpaired) {
      const key = keyOf(movement);
      if (!waiting.get(key)?.push(movement)) waiting.set(key, [movement]);
    }
    fresh = fresh.filter((movement) => !waiting.get(keyOf(movement))?.pop());
    unpaired = [...waiting.values()].flat();
  }
  return fresh;
}
