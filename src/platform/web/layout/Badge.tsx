import type { ReactNode } from 'react';
import { useRuntime } from '../runtime';
import { COMMON_TONES, type Tone } from './tones';

export function useToneOf(): (value: string) => Tone | undefined {
  const tables = [COMMON_TONES, ...useRuntime().modules.flatMap(({ tones }) => tones ?? [])];
  return (value) =>
    tables.flatMap(Object.entries<string[]>).find(([, words]) => words.includes(value))?.[0] as
      Tone | undefined;
}

export function Badge({
  value = '',
  tone,
  children,
}: {
  value?: string;
  tone?: Tone;
  children: ReactNode;
}): ReactNode {
  const toneOf = useToneOf();
  return <span className={`badge badge-${tone ?? toneOf(value) ?? 'grey'}`}>{children}</span>;
}
