import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';

/** The state of something with a deadline. "Published" would not tell a reader whether they are in time. */
export function CallBadge({
  owner,
  call,
}: {
  owner: string;
  call: { status: string; open: boolean };
}): ReactNode {
  const { t } = useTranslation();
  if (call.status !== 'published')
    return <Badge value={call.status}>{optionLabel(t, owner, 'status', call.status)}</Badge>;
  return call.open ? (
    <Badge value="open">{t('publishing.open')}</Badge>
  ) : (
    <Badge tone="orange">{t('publishing.over')}</Badge>
  );
}
