export const INBOX_PATH = '/notifications';
export const INBOX_PAGE_SIZE = 25;

/** It is stored in the language that its reader had when it was written. */
export interface InboxItem {
  id: number;
  at: string;
  subject: string;
  body: string;
  path: string | null;
  isRead: 0 | 1;
}

export interface Inbox {
  items: InboxItem[];
  total: number;
}
