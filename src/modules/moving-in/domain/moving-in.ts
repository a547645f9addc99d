import type { Opening, OpeningStep } from '@modules/opening';
import type { Cents } from '@platform/domain/numbers';

export const MOVING_IN_URL = '/api/moving-in';

const format = { kind: 'text', max: 30 } as const;

export const NUMBERING_FIELDS = { codeFormat: format, correctiveFormat: format } as const;

export interface Numbering {
  /** The newest that was brought in. */
  lastCode: string | null;
  nextCode: string;
  /** The one in use if that code has it, or else the one that the code seems to have. */
  format: string;
  goesOn: boolean;
}

/** One figure of the trial balance beside the documents that should add up to it. */
export interface Comparison {
  name: string;
  statedCents: Cents;
  broughtCents: Cents;
  /** The books follow the documents, so a difference stays under pending items. */
  isPosted: boolean;
}

export interface Agreement {
  /** The trial balance's debits less its credits. */
  imbalanceCents: Cents;
  comparisons: Comparison[];
  bankCents: Cents;
  pendingCents: Cents;
}

/** What `GET /api/moving-in` returns. */
export interface MovingIn extends Opening {
  steps: OpeningStep[];
  /** Members who lack something that pay needs, and the names of those fields. */
  incomplete: { id: number; name: string; fields: string[] }[];
  numbering: Record<'ordinary' | 'corrective', Numbering>;
  /** Null until there is an opening day. */
  agreement: Agreement | null;
}

export const differenceOf = ({ statedCents, broughtCents }: Comparison): Cents => statedCents - broughtCents;
