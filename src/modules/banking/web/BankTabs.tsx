import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import { LinkTabs } from '@platform/web/layout/LinkTabs';
import { bankMovements } from '../resources/bank-movements';
import { bankRules } from '../resources/bank-rules';
import { bankStatements } from '../resources/bank-statements';

export function BankTabs({ current }: { current: Resource }): ReactNode {
  const { t } = useTranslation();
  const tabs = [bankStatements, bankMovements, bankRules].map(({ name, path }) => ({
    label: t(`${name}.title`),
    path,
  }));
  return <LinkTabs label={t('bank-statements.title')} tabs={tabs} current={current.path ?? ''} />;
}
