import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { shiftQuarter } from '@platform/domain/quarters';
import { DataTable } from '@platform/web/layout/DataTable';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { periodName, returnPath, type DueReturn } from '../domain/tax-return';
import { StatusBadge } from './StatusBadge';
import { useAskedQuarter } from './use-asked-quarter';

export default function TaxesPage(): ReactNode {
  const { t } = useTranslation();
  const quarter = useAskedQuarter();
  const { query } = useCustom<DueReturn[]>({
    url: '/api/tax-returns',
    method: 'get',
    config: { query: quarter },
  });
  const actions = (
    <>
      {[-1, 1]
        .map((by) => shiftQuarter(quarter, by))
        .map((other) => (
          <LinkButton key={periodName(other)} to={`?year=${other.year}&quarter=${other.quarter}`}>
            {periodName(other)}
          </LinkButton>
        ))}
      <DownloadButtons files={[[t('tax-returns.vatBooks'), '/api/tax-returns/vat-books', quarter]]} />
    </>
  );
  return (
    <Page
      title={`${t('tax-returns.title')} · ${periodName(quarter)}`}
      description={t('tax-returns.filesNothing')}
      actions={actions}
    >
      <GroupTabs group="tax-returns" />
      <Loaded query={query}>
        {(due) => (
          <Panel>
            {due.length === 0 ? (
              <EmptyState text={t('tax-returns.noneCovered')} />
            ) : (
              <DataTable
                className="lead-column"
                rows={due}
                columns={[
                  {
                    title: t('filed-returns.fields.form'),
                    cell: (each) => (
                      <Link to={returnPath(each)}>
                        {each.form} · {t(`tax-returns.forms.${each.form}`)}
                      </Link>
                    ),
                  },
                  { title: t('tax-returns.dueOn'), cell: (each) => formatDay(each.dueOn) },
                  { title: t('fields.status'), cell: (each) => <StatusBadge {...each} /> },
                  { title: t('filed-returns.fields.resultCents'), cents: ({ resultCents }) => resultCents },
                ]}
              />
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}
