import type { Fields } from '@platform/domain/fields';

export const OWN_KEYS = '/api/profile/api-keys';

export const KEY_FIELDS = {
  name: { kind: 'text', required: true, max: 60 },
  readOnly: { kind: 'boolean', default: true },
  days: { kind: 'integer', required: true, default: 90, min: 1, max: 366 },
} as const satisfies Fields;

export interface ApiKey {
  id: number;
  name: string;
  readOnly: boolean;
  createdAt: string;
  expiresAt: string;
  expired: boolean;
  /** To the minute. */
  lastUsedAt: string | null;
}

/** Only the answer that makes a key holds the key itself. */
export type NewApiKey = ApiKey & { key: string };
