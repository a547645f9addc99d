import { DownloadOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import type { Month } from '@platform/domain/months';
import { useDownload } from '@platform/web/providers/use-download';

export function PayslipLink({
  userId,
  month,
  children,
}: {
  userId: number;
  month: Month;
  children: ReactNode;
}): ReactNode {
  const download = useDownload();
  return (
    <button
      type="button"
      className="link-button"
      onClick={() => void download(`/api/users/${userId}/payslips/${month}`)}
    >
      <DownloadOutlined aria-hidden /> {children}
    </button>
  );
}
