import { createContext, useContext, type ComponentType, type ReactNode } from 'react';
import type { ApiRecord } from '@platform/domain/resource';
import type { Addition, Place } from './module';
import { useIsInUse } from './runtime';

export interface LoadedAddition extends Pick<Addition, 'place' | 'partOf'> {
  Component: ComponentType<{ record?: ApiRecord }>;
}

/** A route loads its additions with its page, so that the server renders them too. */
export const loadAdditions = (additions: Addition[]): Promise<LoadedAddition[]> =>
  Promise.all(
    additions.map(async ({ place, partOf, load }) => ({
      place,
      partOf,
      Component: (await load()).default as LoadedAddition['Component'],
    })),
  );

export const AdditionsContext = createContext<LoadedAddition[]>([]);

/** What higher modules have added at this place of the open page. */
export function Additions({ place, record }: { place: Place; record?: ApiRecord }): ReactNode {
  const isInUse = useIsInUse();
  return useContext(AdditionsContext)
    .filter((addition) => addition.place === place && isInUse(addition.partOf))
    .map(({ Component }, index) => <Component key={index} record={record} />);
}
