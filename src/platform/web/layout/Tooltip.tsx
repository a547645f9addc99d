import { Tooltip as AntTooltip } from 'antd';
import type { ReactElement, ReactNode } from 'react';

const OFFSET_PX = 10;

export function Tooltip({ title, children }: { title: string; children: ReactElement }): ReactNode {
  return (
    <AntTooltip
      title={title}
      trigger="hover"
      placement="bottom"
      arrow={false}
      align={{ offset: [0, OFFSET_PX] }}
    >
      {children}
    </AntTooltip>
  );
}
