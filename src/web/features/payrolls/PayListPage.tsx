import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useSearchParams } from 'react-router';
import type { Ability } from '@domain/ability';
import type { Resource } from '@domain/resource';
import ListPage from '@web/crud/list/ListPage';
import { PayByTransferButton } from '../transfers/PayByTransferButton';
import { PayTabs } from './PayTabs';
import './payrolls.css';

const MEMBER_COLUMNS: Record<string, string[]> = {
  payrolls: ['date', 'concept', 'grossCents', 'netCents', 'companyCostCents', 'status'],
  settlements: ['date', 'concept', 'chargeCents', 'sharedCents', 'ownNetCents', 'status'],
};

/** Totals follow the filter, so one that lets drafts and voided rows in is not what was paid. */
function TotalsNote(): ReactNode {
  const { t } = useTranslation();
  const [search] = useSearchParams();
  if (search.has('view') || search.has('status')) return null;
  const narrowed = new URLSearchParams([
    ...[...search].filter(([key]) => key !== 'page'),
    ['view', 'in_force'],
  ]);
  return (
    <p className="muted pay-note">
      {t('payrolls.totals.note')} <Link to={`?${narrowed.toString()}`}>{t('payrolls.totals.narrow')}</Link>
    </p>
  );
}

/** Payslips and settlements are tabs of one screen. */
export default function PayListPage({ resource }: { resource: Resource }): ReactNode {
  const { t } = useTranslation();
  const readsAll = useAbility<Ability>()
    .rulesFor('read', resource.name)
    .some((rule) => !rule.conditions);
  return (
    <>
      <ListPage
        resource={resource}
        title={t('payrolls.title')}
        columns={readsAll ? undefined : MEMBER_COLUMNS[resource.name]}
        actions={<PayByTransferButton />}
        above={<PayTabs />}
      />
      {readsAll && <TotalsNote />}
    </>
  );
}
