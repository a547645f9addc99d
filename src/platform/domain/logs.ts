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

export type MailState = Pick<OutboxEntry, 'recipient' | 'status' | 'lastError'>;

export const UNDELIVERED_PATH = '/homepage/mail';
export const UNDELIVERED_PAGE_SIZE = 25;

export interface UndeliveredMail extends MailState, Pick<OutboxEntry, 'id' | 'subject' | 'createdAt'> {
  canRetry: boolean;
  /** The page of the record that it is about. */
  path: string | null;
}

export interface LogPage<Entry> {
  entries: Entry[];
  total: number;
}

export interface Outbox extends LogPage<OutboxEntry> {
  /** Without an SMTP server, each mail is written to a file. */
  delivery: 'smtp' | 'files';
}
