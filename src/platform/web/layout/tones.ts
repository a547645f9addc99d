export type Tone = 'grey' | 'primary' | 'orange' | 'teal' | 'blue' | 'red';

/** The same word has the same colour in every module. The five roles' colours are the specification's. */
export const COMMON_TONES: Record<Tone, string[]> = {
  grey: ['partner', 'draft', 'closed'],
  primary: ['user', 'active', 'signed', 'paid', 'done', 'published', 'accepted', 'sent', 'valid'],
  orange: ['admin', 'pending', 'requested', 'submitted', 'part_paid', 'expiring'],
  teal: ['editor', 'settled'],
  blue: ['super_admin', 'confirmed', 'approved', 'open'],
  red: ['cancelled', 'voided', 'void', 'overdue', 'rejected', 'refused', 'failed', 'expired'],
};
