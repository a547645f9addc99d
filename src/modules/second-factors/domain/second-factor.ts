import type { Values } from '@platform/domain/fields';
import { rolesManagedBy, type Role } from '@platform/domain/roles';
import type { secondFactors } from '../settings';

export const OWN_FACTORS = '/api/profile/second-factor';

export type Requirement = Partial<Values<typeof secondFactors.fields>>;

const SETTING_OF: Record<Role, keyof Requirement> = {
  super_admin: 'superAdmins',
  admin: 'admins',
  editor: 'editors',
  partner: 'partners',
  user: 'members',
};

export const isRequiredOf = (role: Role, requirement: Requirement): boolean =>
  Boolean(requirement[SETTING_OF[role]]);

/** Nobody outranks a super_admin, whose second factor only the command line resets. */
export const outranks = (role: Role, other: Role): boolean =>
  role !== other && rolesManagedBy(role).includes(other);

export interface Passkey {
  id: number;
  name: string;
  createdAt: string;
  lastUsedAt: string | null;
}

export interface FactorStatus {
  enabled: boolean;
  required: boolean;
  /** `unreadable` is one that was encrypted with a key which this installation lacks. It still guards the account. */
  authenticator: 'on' | 'off' | 'unreadable';
  passkeys: Passkey[];
  /** Browsers refuse passkeys at an IP address, and without HTTPS anywhere but on localhost. */
  passkeysAvailable: boolean;
  recoveryCodesLeft: number;
}

/** The codes come with an account's first factor, and when new ones are asked for. */
export type FactorChange = FactorStatus & { recoveryCodes?: string[] };
