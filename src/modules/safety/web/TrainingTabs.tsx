import { CanAccess } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkTabs } from '@platform/web/layout/LinkTabs';
import { training } from '../resources/training';

/** A member's grid would have one line, so only the office is offered it. */
export function TrainingTabs(): ReactNode {
  const { t } = useTranslation();
  const tabs = [
    { label: t('training.records'), path: training.path },
    { label: t('training.grid.title'), path: `${training.path}/grid` },
  ];
  return (
    <CanAccess resource={training.name} action="isGranted">
      <LinkTabs label={t('training.title')} tabs={tabs} />
    </CanAccess>
  );
}
