import { useEffect, useEffectEvent, useRef } from 'react';

/** An effect that does not run on mounting, when it would often draw the whole page a second time for nothing. */
export function useOnChange(value: unknown, react: () => void): void {
  const seen = useRef(value);
  const onChange = useEffectEvent(react);
  useEffect(() => {
    if (seen.current !== value) onChange();
    seen.current = value;
  }, [value]);
}
