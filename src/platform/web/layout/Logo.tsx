import type { ReactNode } from 'react';

export function Logo(): ReactNode {
  return (
    <span className="logo">
      <img src="/favicon.svg" alt="" width={32} height={32} />
      Tramoia
    </span>
  );
}
