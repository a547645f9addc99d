export const CONTRACT_TYPES = [
  'artistic',
  'fixed_term',
  'permanent',
  'permanent_seasonal',
  'member',
  'freelance',
] as const;
export type ContractType = (typeof CONTRACT_TYPES)[number];

/** These must state why they are temporary (Estatuto de los Trabajadores, art. 15). */
export const isTemporary = (type: ContractType): boolean => type === 'artistic' || type === 'fixed_term';

/** Social Security's contribution groups. */
export const CONTRIBUTION_GROUPS = ['1', '2', '3', '4', '5', '6', '7', '8', '9', '10', '11'] as const;
export type ContributionGroup = (typeof CONTRIBUTION_GROUPS)[number];

/** RD 607/2026 replaces the artists' decree of 1985 on this day. */
export const ARTISTS_DECREE_FROM = '2027-05-25';
