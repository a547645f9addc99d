import { useEffect } from 'react';
import { matchPath, useLocation } from 'react-router';
import { allResources } from '@platform/domain/registry';
import { MAX_RECENT } from '@platform/domain/search';
import { useAccount } from '../runtime';

const RECORD_KEY = /^[a-z-]{1,40}:[1-9]\d{0,8}$/;

const storageKey = (accountId: number): string => `tramoia_recent_${accountId}`;

/** `contracts:3` for that record's page, or one below it. */
function recordAt(pathname: string): string | undefined {
  return allResources()
    .map(({ name, path }) => `${name}:${path ? matchPath(`${path}/:id/*`, pathname)?.params.id : ''}`)
    .find((key) => RECORD_KEY.test(key));
}

function readRecent(accountId: number): string[] {
  try {
    const keys = localStorage.getItem(storageKey(accountId))?.split(',') ?? [];
    return keys.filter((key) => RECORD_KEY.test(key)).slice(0, MAX_RECENT);
  } catch {
    return [];
  }
}

/** The browser keeps only numbers. The server names them each time, with the rights that the account has then. */
export function useRememberRecords(): void {
  const { id } = useAccount();
  const open = recordAt(useLocation().pathname);
  useEffect(() => {
    if (!open) return;
    try {
      localStorage.setItem(
        storageKey(id),
        [...new Set([open, ...readRecent(id)])].slice(0, MAX_RECENT).join(),
      );
    } catch {
      // Storage is full or switched off: the palette does without recent records.
    }
  }, [id, open]);
}

/** Latest first, without the record that is open. */
export function useRecentKeys(): string[] {
  const open = recordAt(useLocation().pathname);
  return readRecent(useAccount().id).filter((key) => key !== open);
}
