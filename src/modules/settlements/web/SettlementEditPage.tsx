import type { ReactNode } from 'react';
import { settlements } from '../resource';
import EditPage from '@platform/web/crud/form/EditPage';
import { SettlementInputs } from './SettlementInputs';

export default function SettlementEditPage(): ReactNode {
  return (
    <EditPage resource={settlements}>
      <SettlementInputs />
    </EditPage>
  );
}
