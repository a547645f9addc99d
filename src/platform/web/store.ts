import { useSyncExternalStore } from 'react';

export interface Store<State> {
  /** What the server rendered with, and so what hydration must start from. */
  initial: State;
  get: () => State;
  set: (changes: Partial<State>) => void;
  subscribe: (listener: () => void) => () => void;
}

/** State that both React and the code outside it (HTTP client, route guard) read and write. */
export function createStore<State extends object>(initial: State): Store<State> {
  let state = initial;
  const listeners = new Set<() => void>();
  return {
    initial,
    get: () => state,
    set(changes) {
      state = { ...state, ...changes };
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const useStore = <State, Key extends keyof State>(store: Store<State>, key: Key): State[Key] =>
  useSyncExternalStore(
    store.subscribe,
    () => store.get()[key],
    () => store.initial[key],
  );
