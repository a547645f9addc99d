import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { payrolls } from '../resource';
import { settlements } from '@modules/settlements/resource';
import { LinkTabs } from '@platform/web/layout/LinkTabs';
import { SIMULATOR_PATH } from './paths';

export function PayTabs(): ReactNode {
  const { t } = useTranslation();
  const tabs = [
    { label: t('payrolls.tab'), path: payrolls.path },
    { label: t('settlements.title'), path: settlements.path },
    { label: t('simulator.title'), path: SIMULATOR_PATH },
  ];
  return <LinkTabs label={t('payrolls.title')} tabs={tabs} />;
}
