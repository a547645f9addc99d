import { useEffect, useId } from 'react';
import { createStore, useStore } from '../store';

export interface PageCommand {
  key: string;
  label: string;
  run: () => unknown;
}

// Written only from effects, so nothing of one request is ever in it on the server.
const offered = createStore<{ byOwner: Record<string, readonly PageCommand[]> }>({ byOwner: {} });

/** Offers these in the palette for as long as the calling component is on the page. */
export function usePaletteCommands(commands: readonly PageCommand[]): void {
  const owner = useId();
  useEffect(() => {
    offered.set({ byOwner: { ...offered.get().byOwner, [owner]: commands } });
    return () => {
      const { [owner]: withdrawn, ...byOwner } = offered.get().byOwner;
      offered.set({ byOwner });
    };
  }, [owner, commands]);
}

export const useOfferedCommands = (): PageCommand[] => Object.values(useStore(offered, 'byOwner')).flat();
