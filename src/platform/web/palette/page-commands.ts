import { useRegisterActions } from '@refinedev/kbar';
import { useEffect, useId, useRef } from 'react';
import type { Entry } from './entries';

export interface PageCommand {
  key: string;
  label: string;
  run: () => unknown;
}

/** Registers kbar actions for as long as the calling component is mounted. */
export function usePaletteActions(entries: Entry[]): void {
  // kbar keeps the functions that it was given, which would act on an old version of the record.
  const latest = useRef(entries);
  useEffect(() => {
    latest.current = entries;
  });
  useRegisterActions(
    entries.map((entry, index) => ({ ...entry, perform: () => latest.current[index]?.perform?.() })),
    [entries.map(({ id, name }) => id + name).join()],
  );
}

/** Offers a page's buttons in the palette. */
export function usePaletteCommands(commands: readonly PageCommand[]): void {
  const owner = useId();
  usePaletteActions(
    commands.map(({ key, label, run }) => ({
      id: owner + key,
      name: label,
      group: 'thisPage',
      perform: run,
    })),
  );
}
