import type { ReactNode } from 'react';
import type { ApiRecord } from '@domain/resource';
import { contracts } from '@domain/resources/bills/contracts';
import { OpenRecord } from '@web/crud/show/OpenRecord';
import { ShowFrame } from '@web/crud/show/ShowFrame';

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
