import { CanAccess } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { filterFields } from '@platform/domain/fields';
import { ActionButton } from '@platform/web/crud/form/ActionButton';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { Panel } from '@platform/web/layout/Page';
import { useReader, useToday } from '@platform/web/runtime';
import { RESULT_BOX } from '../domain/boxes';
import { periodName, type Item, type ReturnKey, type TaxReturn } from '../domain/tax-return';
import { creditAfter } from '../domain/vat-credit';
import { filedReturns, FILING_FIELDS } from '../resource';
import { periodQuery, useDocumentColumns } from './DocumentsDialog';

export function ReturnDownloads({ of, rectifying }: { of: ReturnKey; rectifying?: true }): ReactNode {
  const { t } = useTranslation();
  const kinds = of.form === '390' ? ['pdf'] : ['file', 'pdf'];
  const labelOf = (kind: string): string =>
    t(`tax-returns.${rectifying ? 'rectifyingDownloads' : 'downloads'}.${kind}`);
  return (
    <DownloadButtons
      files={kinds.map((kind) => [
        labelOf(kind),
        `/api/tax-returns/${of.form}/${kind}`,
        { ...periodQuery(of), rectifying },
      ])}
    />
  );
}

/** Marks the return as filed or, if it is already, its rectification. */
export function FileButton({ taxReturn }: { taxReturn: TaxReturn }): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const { form, year, quarter, filed, difference } = taxReturn;
  const { boxes } = difference ?? taxReturn;
  const offered: Record<string, boolean> = {
    asksRefund: form === '303' && quarter === 4 && creditAfter(boxes) > 0,
    locksBooks: form in RESULT_BOX,
  };
  return (
    <CanAccess resource={filedReturns.name} action="create">
      <ActionButton
        primary={!filed}
        owner={filedReturns.name}
        label={t(filed ? 'tax-returns.markRectified' : 'tax-returns.markFiled')}
        question={t('tax-returns.freezes')}
        url="/api/filed-returns"
        fields={filterFields(FILING_FIELDS, (_, name) => offered[name] ?? true)}
        record={{ filedOn: today }}
        values={{
          form,
          year,
          quarter,
          isRectifying: Boolean(filed),
          resultCents: boxes[RESULT_BOX[form] ?? ''],
        }}
      />
    </CanAccess>
  );
}

export function DifferencePanel({ taxReturn }: { taxReturn: TaxReturn }): ReactNode {
  const { t } = useTranslation();
  const columns = useDocumentColumns<Item>();
  const { filed, difference } = taxReturn;
  if (!filed || !difference) return null;
  const { items, carriesTo } = difference;
  return (
    <Panel title={t('tax-returns.difference')}>
      <p>{t('tax-returns.differenceHelp')}</p>
      {items.length > 0 && (
        <DataTable<Item>
          className="lead-column"
          rows={items}
          pagination={inPagesOf(10)}
          columns={[
            ...columns,
            { title: t('tax-returns.parts.base'), cents: ({ baseCents }) => baseCents },
            { title: t('tax-returns.parts.tax'), cents: ({ taxCents }) => taxCents },
          ]}
        />
      )}
      <div className="button-row">
        {carriesTo && (
          <CanAccess resource={filedReturns.name} action="create">
            <ActionButton
              owner={filedReturns.name}
              label={t('tax-returns.carryTo', { period: periodName(carriesTo) })}
              question={t('filed-returns.actions.carry.confirm')}
              url={`/api/filed-returns/${filed.id}/carry`}
            />
          </CanAccess>
        )}
        <ReturnDownloads of={taxReturn} rectifying />
        <FileButton taxReturn={taxReturn} />
      </div>
    </Panel>
  );
}
