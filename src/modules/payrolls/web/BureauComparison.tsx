import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fieldLabel } from '@platform/domain/texts';
import { DataTable } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import type { Comparison } from '../domain/comparison';
import { payrolls } from '../resource';

export function BureauComparison({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const comparison = useCustom<Comparison>({ url: `/api/payrolls/${id}/comparison`, method: 'get' }).query
    .data?.data;
  if (!comparison?.count) return null;
  return (
    <Panel title={t('payrolls.comparison.title', { count: comparison.count })}>
      <DataTable
        className="lead-column"
        rows={comparison.lines}
        columns={[
          { title: t('fields.concept'), cell: ({ name }) => fieldLabel(t, payrolls.name, name) },
          { title: t('payrolls.comparison.ours'), cents: ({ oursCents }) => oursCents },
          { title: t('payrolls.comparison.theirs'), cents: ({ theirsCents }) => theirsCents },
          {
            title: t('payrolls.comparison.difference'),
            cents: ({ oursCents, theirsCents }) => theirsCents - oursCents || null,
          },
        ]}
      />
    </Panel>
  );
}
