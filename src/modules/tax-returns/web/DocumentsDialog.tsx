import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Modal } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatDay } from '@platform/domain/dates';
import { DataTable, inPagesOf, type DataColumn } from '@platform/web/layout/DataTable';
import { Loaded } from '@platform/web/layout/States';
import { DOCUMENTS_PAGE_SIZE, type BoxDocuments, type ReturnKey } from '../domain/tax-return';

export interface Source {
  title: string;
  box?: string;
  row?: string;
}

export const periodQuery = ({ year, quarter }: ReturnKey): object => ({
  year,
  quarter: quarter ?? undefined,
});

export function useDocumentColumns<
  Listed extends Omit<BoxDocuments['items'][number], 'cents'>,
>(): DataColumn<Listed>[] {
  const { t } = useTranslation();
  return [
    {
      title: t('tax-returns.document'),
      cell: ({ path, label, carriedFrom }) => (
        <Link to={path}>
          {label} {carriedFrom && `(${carriedFrom})`}
        </Link>
      ),
    },
    { title: t('fields.date'), cell: ({ day }) => formatDay(day) },
    { title: t('fields.name'), cell: ({ name }) => name },
  ];
}

export function DocumentsDialog({
  of,
  source: { title, ...asked },
  onClose,
}: {
  of: ReturnKey;
  source: Source;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation();
  const [page, setPage] = useState(1);
  const columns = useDocumentColumns<BoxDocuments['items'][number]>();
  const { query } = useCustom<BoxDocuments>({
    url: `/api/tax-returns/${of.form}/documents`,
    method: 'get',
    config: { query: { ...periodQuery(of), ...asked, page } },
    queryOptions: { placeholderData: keepPreviousData },
  });
  return (
    <Modal open title={title} width={820} footer={null} onCancel={onClose}>
      <Loaded query={query}>
        {({ items, total }) => (
          <DataTable
            className="lead-column"
            rows={items}
            pagination={{ ...inPagesOf(DOCUMENTS_PAGE_SIZE), total, current: page, onChange: setPage }}
            columns={[...columns, { title: t('fields.amountCents'), cents: ({ cents }) => cents }]}
          />
        )}
      </Loaded>
    </Modal>
  );
}
