export const BACKUP_KINDS = ['daily', 'manual', 'migration', 'restore'] as const;
export type BackupKind = (typeof BACKUP_KINDS)[number];

/** How many of each kind stay in the backups folder. */
export const BACKUPS_KEPT: Record<BackupKind, number> = { daily: 7, manual: 3, migration: 3, restore: 3 };

export interface Backup {
  file: string;
  kind: BackupKind;
  at: string;
  bytes: number;
}

export interface OffsiteCopy {
  file: string;
  at: string;
  bytes: number;
  keyId: string;
}

export type OffsiteStep = 'write' | 'send' | 'check' | 'prune';

export interface OffsiteStatus {
  destination: string;
  everyHours: number;
  keepDays: number;
  keepMonths: number;
  /** This is a rehearsal, so nothing is sent or deleted. */
  held: boolean;
  /** One has been asked for, or is under way. */
  running: boolean;
  /** When the newest copy that was fetched back, restored and checked was made. */
  checkedAt: string | null;
  overdue: boolean;
  /** Of the last attempt. */
  failure: { at: string; step: OffsiteStep; reason: string } | null;
  /** As they were after the last success, newest first. */
  copies: OffsiteCopy[];
}

/** Keys appear only by their ids, which give nothing away. */
export interface KeyStatus {
  /** Null on PostgreSQL until `SECRETS_KEY` is set. */
  id: string | null;
  /** Null when the key comes from the setting. */
  file: string | null;
  /** When an admin said that a copy of it is safe. */
  keptAt: string | null;
  /** How many the database holds. */
  secrets: number;
  /** The database has been served with these, and this instance lacks them. */
  otherKeyIds: string[];
  /** Some secrets need these. */
  missingKeyIds: string[];
  /** What must be entered again unless they turn up: the key of a text, and how many. */
  lost: { text: string; count: number }[];
}

export interface BackupStatus {
  /** Whether the server keeps daily backups on its own disk, as it does with SQLite. */
  automatic: boolean;
  /** The last one is too old for the daily backup to be working. */
  overdue: boolean;
  folder: string;
  /** Newest first. */
  backups: (Backup & { hasReadableSecrets: boolean })[];
  offsite: OffsiteStatus | null;
  key: KeyStatus;
}
