import { useEffect, useState, type ReactNode } from 'react';
import { DAY_MS, formatTimestamp, HOUR_MS, MINUTE_MS } from '@platform/domain/dates';
import { Badge } from '@platform/web/layout/Badge';
import { useReader } from '@platform/web/runtime';

/** How old the copy on screen is. It turns orange after an hour, when it may have missed a change. */
export function Age({ at }: { at: number }): ReactNode {
  const { t, timeZone } = useReader();
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), MINUTE_MS / 6);
    return () => clearInterval(timer);
  }, []);
  const age = Math.max(0, now - at);
  const inUnitsOf = (unit: number): { count: number } => ({ count: Math.floor(age / unit) });
  const words = (): string => {
    if (age >= 2 * DAY_MS) return t('phone.age.days', inUnitsOf(DAY_MS));
    return age >= HOUR_MS
      ? t('phone.age.hours', inUnitsOf(HOUR_MS))
      : t('phone.age.minutes', inUnitsOf(MINUTE_MS));
  };
  return (
    <p className="kept-age">
      <Badge tone={age < HOUR_MS ? 'primary' : 'orange'}>{words()}</Badge>
      <span className="muted figure">{formatTimestamp(new Date(at).toISOString(), timeZone)}</span>
    </p>
  );
}
