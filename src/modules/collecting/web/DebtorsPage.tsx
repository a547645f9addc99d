import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { contacts } from '@modules/contacts';
import { AGE_BAND_NAMES, invoices } from '@modules/invoices';
import { formatMoney } from '@platform/domain/numbers';
import { recordPath } from '@platform/domain/resource';
import { DataTable, inPagesOf, type DataColumn } from '@platform/web/layout/DataTable';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount, useReader } from '@platform/web/runtime';
import type { Debtor } from '../domain/debtors';

export default function DebtorsPage(): ReactNode {
  const { t, locale } = useReader();
  const { isGranted } = useAccount();
  const { query } = useCustom<Debtor[]>({ url: '/api/invoices/debtors', method: 'get' });
  const columns: DataColumn<Debtor>[] = [
    {
      title: t('debtors.customer'),
      cell: ({ contactId, name }) => <Link to={recordPath(contacts, contactId)}>{name}</Link>,
    },
    ...AGE_BAND_NAMES.map((band): DataColumn<Debtor> => ({
      title: t(`invoices.views.${band}`),
      cents: ({ byAge }) => byAge[band],
      cell: ({ byAge, contactId }) =>
        byAge[band] > 0 && (
          <Link className="figure" to={`${invoices.path}?view=${band}&producerId=${contactId}`}>
            {formatMoney(byAge[band], locale)}
          </Link>
        ),
    })),
    { title: t('debtors.credit'), cents: ({ creditCents }) => creditCents || null },
  ];
  return (
    <Page
      title={t('debtors.title')}
      description={t('debtors.description')}
      actions={
        isGranted && (
          <LinkButton type="primary" to={`${invoices.path}?view=to_remind`}>
            {t('debtors.review')}
          </LinkButton>
        )
      }
    >
      <Panel>
        <Loaded query={query}>
          {(rows) => (
            <DataTable
              className="lead-column"
              rows={rows}
              columns={columns}
              pagination={inPagesOf(50)}
              total={t('fields.totalCents')}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
