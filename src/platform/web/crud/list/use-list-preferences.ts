import { useCustom, useCustomMutation } from '@refinedev/core';
import { useState } from 'react';
import type { ListPreferences, SavedView } from '@platform/domain/list-preferences';
import type { Resource } from '@platform/domain/resource';

export interface Preferences extends ListPreferences {
  /** An empty list restores the declared columns. */
  chooseColumns: (columns: string[]) => void;
  saveView: (view: Omit<SavedView, 'id'>) => Promise<unknown>;
  deleteView: (view: SavedView) => Promise<unknown>;
}

/** The account's columns and saved views. The server keeps them, so they follow the person to any device. */
export function useListPreferences(resource: Resource): Preferences {
  const url = `/api/lists/${resource.name}`;
  const saved = useCustom<ListPreferences>({ url, method: 'get' }).query.data?.data;
  // Mutations of one scope run in order, so the last choice is the one that stays.
  const { mutate, mutateAsync } = useCustomMutation({ mutationOptions: { scope: { id: url } } });
  const [chosen, setChosen] = useState<string[]>();
  return {
    columns: chosen ?? saved?.columns ?? [],
    views: saved?.views ?? [],
    chooseColumns(columns) {
      setChosen(columns);
      mutate({ url: `${url}/columns`, method: 'put', values: { columns }, meta: { refetch: false } });
    },
    saveView: (values) => mutateAsync({ url: `${url}/views`, method: 'post', values }),
    deleteView: ({ id }) => mutateAsync({ url: `${url}/views/${id}`, method: 'delete', values: {} }),
  };
}
