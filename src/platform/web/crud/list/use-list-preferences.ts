import { useRef, useState } from 'react';
import type { ListPreferences, SavedView } from '@platform/domain/list-preferences';
import type { Resource } from '@platform/domain/resource';
import { alreadyShown, useApiQuery, useSend } from '../../providers/use-api';
import { useRuntime } from '../../runtime';

export interface Preferences extends ListPreferences {
  /** None goes back to the declared columns. */
  chooseColumns: (columns: string[]) => void;
  saveView: (view: Omit<SavedView, 'id'>) => Promise<unknown>;
  deleteView: (view: SavedView) => Promise<unknown>;
}

/** The account's columns and saved views. The server keeps them, so they follow the person to any device. */
export function useListPreferences(resource: Resource): Preferences {
  const path = `/api/lists/${resource.name}`;
  const { http } = useRuntime();
  const send = useSend();
  const { data } = useApiQuery<ListPreferences>(path);
  const [chosen, setChosen] = useState<string[]>();
  const lastSave = useRef<Promise<unknown>>(Promise.resolve());
  return {
    columns: chosen ?? data?.columns ?? [],
    views: data?.views ?? [],
    chooseColumns(columns) {
      setChosen(columns);
      // One after another, so that the last choice is the one that stays.
      lastSave.current = lastSave.current.then(() =>
        http.put(`${path}/columns`, { columns }).catch(alreadyShown),
      );
    },
    saveView: (view) => send('post', `${path}/views`, view),
    deleteView: ({ id }) => send('delete', `${path}/views/${id}`),
  };
}
