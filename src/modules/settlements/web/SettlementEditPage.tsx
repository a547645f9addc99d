import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { settlements } from '../resource';
import { SettlementInputs } from './SettlementInputs';

export default function SettlementEditPage(): ReactNode {
  return (
    <EditPage resource={settlements}>
      <SettlementInputs />
    </EditPage>
  );
}
