import type { ReactNode } from 'react';
import { settlements } from '@domain/resources/bills/settlements';
import EditPage from '@web/crud/form/EditPage';
import { SettlementInputs } from './SettlementInputs';

export default function SettlementEditPage(): ReactNode {
  return (
    <EditPage resource={settlements}>
      <SettlementInputs />
    </EditPage>
  );
}
