export const ROLES = ['admin', 'editor', 'user', 'partner', 'super_admin'] as const;
export type Role = (typeof ROLES)[number];

export const ADMINS = ['admin', 'super_admin'] as const satisfies Role[];
export const OFFICE = [...ADMINS, 'editor'] as const satisfies Role[];

export const isAdmin = (role: Role): boolean => ADMINS.some((admin) => admin === role);
export const isGranted = (role: Role): boolean => OFFICE.some((granted) => granted === role);

/** The roles that an account may give, and whose accounts it may change. */
export function rolesManagedBy(role: Role): readonly Role[] {
  if (role === 'super_admin') return ROLES;
  return role === 'admin' ? ['editor', 'user', 'partner'] : [];
}
