import type { ReactNode } from 'react';

export type Tone = 'grey' | 'primary' | 'orange' | 'teal' | 'blue' | 'red';

/** The same word has the same colour in every module. The five roles' colours are the specification's. */
const WORDS: Record<Tone, string[]> = {
  grey: ['partner', 'draft', 'closed', 'disabled', 'trivial', 'not_invited'],
  primary: [
    'user',
    'active',
    'signed',
    'paid',
    'done',
    'published',
    'accepted',
    'fit',
    'tolerable',
    'sent',
    'valid',
    'joined',
  ],
  orange: [
    'admin',
    'pending',
    'invited',
    'requested',
    'paused',
    'part_paid',
    'submitted',
    'fit_with_restrictions',
    'moderate',
    'expiring',
    'refund_due',
    'accepted_with_errors',
  ],
  teal: ['editor', 'settled', 'corrected'],
  blue: ['super_admin', 'confirmed', 'issued', 'approved', 'open'],
  red: [
    'cancelled',
    'voided',
    'annulled',
    'void',
    'overdue',
    'rejected',
    'refused',
    'failed',
    'expired',
    'unfit',
    'temporarily_unfit',
    'important',
    'intolerable',
  ],
};

const TONES = new Map(
  Object.entries(WORDS).flatMap(([tone, words]) => words.map((word) => [word, tone as Tone])),
);

export const toneOf = (value: string): Tone | undefined => TONES.get(value);

export function Badge({
  value = '',
  tone = toneOf(value) ?? 'grey',
  children,
}: {
  value?: string;
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  return <span className={`badge badge-${tone}`}>{children}</span>;
}
