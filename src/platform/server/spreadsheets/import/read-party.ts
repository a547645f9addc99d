/** A record that a row names twice: by tax ID and by name. */
import { ACCOUNTS } from '@platform/domain/account';
import { fold } from '@platform/domain/text';
import { Refusal } from './read-cells';
import type { Candidate, References } from './references';

const PARTICLES = ['del', 'las', 'los', 'das', 'dos'];
const LONGEST_NAME_WORDS = 8;

const wordsOf = (name: string): string[] =>
  (fold(name).match(/\p{L}{3,}/gu) ?? []).filter((word) => !PARTICLES.includes(word));

/** Advisers write the surnames first, often without a comma. Good enough to cast doubt, never to choose. */
export function turnsOf(name: string): string[] {
  const words = name.split(/[\s,]+/);
  if (words.length > LONGEST_NAME_WORDS) return [name];
  return [name, ...words.map((_, start) => [...words.slice(start), ...words.slice(0, start)].join(' '))];
}

function isAnothers(references: References, name: string, { id, label }: Candidate): boolean {
  const known = wordsOf(label);
  const words = name.includes('@') ? [] : wordsOf(name);
  if (words.length > 0 && words.every((word) => known.includes(word))) return false;
  const named = turnsOf(name).flatMap((turn) => references.idsOf(turn));
  if (named.length > 0) return !named.includes(id);
  // A company may trade under any name, but a person shares some word with their own.
  return references.target === ACCOUNTS && words.length > 0 && !words.some((word) => known.includes(word));
}

/** The tax ID decides. The name stands in only for a record that has none, and settles a shared one. */
export function readParty(references: References, taxId: string, name: string): number | Refusal {
  const holders = references.candidatesOf(taxId);
  const named = references.candidatesOf(name);
  if (holders.length === 0) {
    const [only, ...others] = named.filter(({ hasTaxId }) => !hasTaxId);
    if (!only) return new Refusal(named.length > 0 ? 'import_other_tax_id' : 'import_unknown_reference');
    return others.length > 0 ? new Refusal('import_ambiguous_reference') : only.id;
  }
  const [holder, ...others] =
    holders.length > 1 ? holders.filter(({ id }) => named.some((each) => each.id === id)) : holders;
  if (!holder || others.length > 0) return new Refusal('import_ambiguous_reference');
  return isAnothers(references, name, holder) ? new Refusal('import_tax_id_of_another') : holder.id;
}
