import { useEffect } from 'react';
import { useRuntime } from '../runtime';

export function usePageTitle(name: string): void {
  const title = `${name} · Tramoia`;
  useRuntime().response.title = title;
  useEffect(() => {
    document.title = title;
  }, [title]);
}
