import type { ReactNode } from 'react';
import type { ApiRecord } from '@platform/domain/resource';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { contracts } from '../resource';

function pointlessCommands({ projectId, settled, contractType }: ApiRecord<typeof contracts>): string[] {
  return [
    ...(settled ? ['link', 'unlink', 'delete'] : []),
    ...(projectId ? [] : ['unlink']),
    ...(contractType === 'freelance' ? ['register'] : []),
  ];
}

export default function ContractShowPage(): ReactNode {
  return (
    <OpenRecord resource={contracts}>
      {(contract) => <ShowFrame resource={contracts} record={contract} hide={pointlessCommands(contract)} />}
    </OpenRecord>
  );
}
