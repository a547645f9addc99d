/** Whoever changes these can redirect an account's recovery or its pay, so they need the password. */
export const GUARDED_FIELDS = ['email', 'iban'] as const;

/** What the holder of a mailed link may know of it. The first administrator's link has no account. */
export interface LinkState {
  valid: boolean;
  email: string | null;
}
