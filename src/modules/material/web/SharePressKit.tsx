import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { projects } from '@modules/projects';
import { ShareButton } from '@modules/shares/web';
import type { ApiRecord } from '@platform/domain/resource';
import { useAccount } from '@platform/web/runtime';

export default function SharePressKit({ record }: { record: ApiRecord<typeof projects> }): ReactNode {
  const { t } = useTranslation();
  if (useAccount().role === 'partner') return null;
  return (
    <ShareButton label={t('material.pressKit.share')} target={{ kind: 'press_kit', projectId: record.id }} />
  );
}
