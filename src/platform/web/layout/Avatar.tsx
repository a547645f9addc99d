import type { ReactNode } from 'react';
import { usePicture } from '../providers/use-picture';

/** The person's picture, read from `path`, or their initials. */
export function Avatar({ name, path, size = 32 }: { name: string; path?: string; size?: number }): ReactNode {
  const url = usePicture(path, size * 2);
  const initials = name
    .split(/\s+/, 2)
    .map((word) => [...word][0])
    .join('');
  return (
    <span className="avatar" style={{ width: size, height: size, fontSize: size * 0.4 }} aria-hidden>
      {url ? <img src={url} alt="" /> : initials}
    </span>
  );
}
