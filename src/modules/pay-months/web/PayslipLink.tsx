import { DownloadOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Month } from '@platform/domain/months';
import { DownloadLink } from '@platform/web/layout/DownloadLink';

export function PayslipLink({
  userId,
  month,
  children,
}: {
  userId: number;
  month: Month;
  children: ReactNode;
}): ReactNode {
  return (
    <DownloadLink path={`/api/users/${userId}/payslips/${month}`}>
      <DownloadOutlined aria-hidden /> {children}
    </DownloadLink>
  );
}
