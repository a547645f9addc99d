import { hash, randomBytes } from 'node:crypto';

/** 256 random bits. */
export const newToken = (): string => randomBytes(32).toString('base64url');

/** Only hashes are stored, so a copy of the database opens no session and no link. */
export const hashToken = (token: string): string => hash('sha256', token);
