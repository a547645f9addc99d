import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { isOffered, type Ability } from '@platform/domain/ability';
import type { ApiRecord } from '@platform/domain/resource';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { contracts } from '../resource';
import { SigningPanel } from './SigningPanel';

function pointlessCommands({ projectId, settled, contractType }: ApiRecord<typeof contracts>): string[] {
  return [
    'accept',
    ...(settled ? ['link', 'unlink', 'delete'] : []),
    ...(projectId ? [] : ['unlink']),
    ...(contractType === 'freelance' ? ['register'] : []),
  ];
}

export default function ContractShowPage(): ReactNode {
  const ability = useAbility<Ability>();
  return (
    <OpenRecord resource={contracts}>
      {(contract) => (
        <ShowFrame resource={contracts} record={contract} main="sign" hide={pointlessCommands(contract)}>
          {isOffered(ability, 'accept', contracts, contract) ? (
            <SigningPanel contract={contract} />
          ) : undefined}
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
