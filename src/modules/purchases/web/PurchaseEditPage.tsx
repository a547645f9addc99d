import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { purchases } from '../resource';
import { PurchaseInputs } from './PurchaseInputs';

export default function PurchaseEditPage(): ReactNode {
  return (
    <EditPage resource={purchases}>
      <PurchaseInputs />
    </EditPage>
  );
}
