import { Pagination, type PaginationProps } from 'antd';
import type { ReactNode } from 'react';

/** For pages of a fixed size. It shows nothing while there is only one. */
export const Pager = (props: PaginationProps): ReactNode => (
  <Pagination hideOnSinglePage showLessItems showSizeChanger={false} {...props} />
);
