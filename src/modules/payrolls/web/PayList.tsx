import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Ability } from '@platform/domain/ability';
import type { Resource } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { GroupTabs } from '@platform/web/layout/GroupTabs';

/** Payslips and settlements are tabs of one screen. */
export function PayList({
  resource,
  memberColumns,
}: {
  resource: Resource;
  memberColumns: string[];
}): ReactNode {
  const { t } = useTranslation();
  const readsAll = useAbility<Ability>()
    .rulesFor('read', resource.name)
    .some((rule) => !rule.conditions);
  return (
    <ListPage
      resource={resource}
      title={t('payrolls.title')}
      columns={readsAll ? undefined : memberColumns}
      above={<GroupTabs group="payrolls" />}
    />
  );
}
