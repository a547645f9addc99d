import { Pagination } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListState } from '../crud/list/list-state';

export function LogPagination({ state, total }: { state: ListState; total: number }): ReactNode {
  const { t } = useTranslation();
  if (total === 0) return null;
  return (
    <div className="list-footer">
      <Pagination
        current={state.page}
        pageSize={state.pageSize}
        total={total}
        showLessItems
        showSizeChanger={false}
        showTotal={(_, [from, to]) => t('list.range', { from, to, total })}
        onChange={(page) => state.change({ page })}
      />
    </div>
  );
}
