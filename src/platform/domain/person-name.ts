import { isNaturalPerson, type Taxpayer } from './party';
import { fold } from './text';

export interface PersonName {
  givenName: string | null;
  firstSurname: string | null;
  secondSurname: string | null;
}

export type Named = Taxpayer & Partial<PersonName> & { name: string };

export const NAME_PARTS = ['givenName', 'firstSurname', 'secondSurname'] as const;

/** A word with the particles before it, such as `de la Fuente`. */
const PART = /(?:(?:de|del|dels|la|las|los|da|das|do|dos|di|van|von|der|den|san|i|y|e)\s+)*\S+/gi;

/** Names that often come second in a given name, and seldom as a surname. */
const SECOND_GIVEN_NAMES = new Set(
  `alberto alejandro ana andres angel angeles anton antoni antonia antonio belen carlos carme carmen cristina
  david dolores eduardo elena enrique eugenia fernando francisco ignacio ines isabel javier jesus joan jose josep
  juan laura lluis lois lucia luis luisa manel manuel mar maria mario mercedes miguel pablo paula pedro pilar
  rafael ramon rosa sofia teresa victoria xabier xavier xesus xoan xose m.ª mª`.split(/\s+/),
);

const partsOf = (text: string): string[] => text.match(PART) ?? [];
const isGivenName = (part = ''): boolean => SECOND_GIVEN_NAMES.has(fold(part).replace(/.* /, ''));

function named(given: string[], [first, ...rest]: string[]): PersonName {
  return {
    givenName: given.join(' ') || null,
    firstSurname: first ?? null,
    secondSurname: rest.join(' ').replace(/^[iye] /i, '') || null,
  };
}

/** A guess, which only prefills the fields: no rule tells every given name from a surname. */
export function splitPersonName(name: string): PersonName {
  const [surnames = '', given = ''] = name.split(/,(.*)/);
  if (given.trim()) return named(partsOf(given), partsOf(surnames));
  const parts = partsOf(surnames);
  let count = Math.max(1, parts.length - 2);
  if (count < parts.length - 1 && isGivenName(parts[count])) count += 1;
  return named(parts.slice(0, count), parts.slice(count));
}

/** The fields that were filled in, or else the guess: invoices issued by 0.1.0 hold the name in one piece. */
export function personNameOf(party: Named): PersonName {
  const { name, givenName, firstSurname = null, secondSurname = null } = party;
  const guess = splitPersonName(name);
  return givenName || firstSurname
    ? { givenName: givenName ?? guess.givenName, firstSurname, secondSurname }
    : guess;
}

export const hasPersonName = (party: Taxpayer): boolean =>
  party.entityType === 'person' || isNaturalPerson(party);

const haveSameParts = (a: Partial<PersonName>, b: Partial<PersonName>): boolean =>
  NAME_PARTS.every((part) => (a[part] ?? null) === (b[part] ?? null));

/** The parts follow the whole name. Those that someone corrected stay for as long as the name holds them. */
export function namePartsFor(next: Named, previous?: Named): Partial<PersonName> {
  const isStale =
    previous &&
    previous.name !== next.name &&
    haveSameParts(next, previous) &&
    (haveSameParts(previous, splitPersonName(previous.name)) ||
      NAME_PARTS.some((part) => !fold(next.name).includes(fold(next[part] ?? ''))));
  if (!isStale && NAME_PARTS.some((part) => next[part])) return {};
  return splitPersonName(hasPersonName(next) ? next.name : '');
}
