export const DEFAULT_SHARE_DAYS = 30;
export const MAX_SHARE_DAYS = 366;

export interface Share {
  id: number;
  createdAt: string;
  expiresAt: string;
  opens: number;
  lastOpenedAt: string | null;
}
