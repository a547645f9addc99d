import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import type { Resource } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { PayByTransferButton } from '@modules/transfers/web/PayByTransferButton';
import { PayTabs } from './PayTabs';
import './payrolls.css';

const MEMBER_COLUMNS: Record<string, string[]> = {
  payrolls: ['date', 'concept', 'grossCents', 'netCents', 'companyCostCents', 'status'],
  settlements: ['date', 'concept', 'chargeCents', 'sharedCents', 'ownNetCents', 'status'],
};

/** Payslips and settlements are tabs of one screen. */
export default function PayListPage({ resource }: { resource: Resource }): ReactNode {
  const { t } = useTranslation();
  const readsAll = useAbility<Ability>()
    .rulesFor('read', resource.name)
    .some((rule) => !rule.conditions);
  return (
    <ListPage
      resource={resource}
      title={t('payrolls.title')}
      columns={readsAll ? undefined : MEMBER_COLUMNS[resource.name]}
      actions={<PayByTransferButton />}
      above={<PayTabs />}
    />
  );
}
