import type { HistoryEntry } from './resource';

export interface AuditEntry extends HistoryEntry {
  resource: string;
  recordId: number | null;
  recordLabel: string | null;
}

/** The kinds of entry that the log holds, for its filters. */
export type AuditKinds = { resource: string; action: string }[];

export const MAIL_STATUSES = ['pending', 'sent', 'failed'] as const;

/** A body can hold a link or a code that opens an account, so it never leaves the server. */
export interface OutboxEntry {
  id: number;
  recipient: string;
  subject: string;
  status: (typeof MAIL_STATUSES)[number];
  attempts: number;
  lastError: string | null;
  createdAt: string;
  sentAt: string | null;
  nextAttemptAt: string;
}

export interface LogPage<Entry> {
  entries: Entry[];
  total: number;
}

export interface Outbox extends LogPage<OutboxEntry> {
  /** Without an SMTP server, each mail is written to a file. */
  delivery: 'smtp' | 'files';
}
