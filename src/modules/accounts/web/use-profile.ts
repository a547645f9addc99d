import { useAccount } from '@platform/web/runtime';
import type { Profile } from '../domain/profile';

/** The logged-in account with all its fields. */
export const useProfile = (): Profile => useAccount() as Profile;
