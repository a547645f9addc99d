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

export interface BackupStatus {
  /** False with PostgreSQL, where backups are the operator's. */
  automatic: boolean;
  /** The last one is too old for the daily backup to be working. */
  overdue: boolean;
  folder: string;
  /** Newest first. */
  backups: Backup[];
}
