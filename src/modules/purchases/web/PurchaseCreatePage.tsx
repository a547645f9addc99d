import type { ReactNode } from 'react';
import { initialValues } from '@platform/domain/fields';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { useAccount } from '@platform/web/runtime';
import { purchases } from '../resource';
import { PurchaseInputs } from './PurchaseInputs';

export default function PurchaseCreatePage(): ReactNode {
  const lines = useAccount().isGranted ? [initialValues(purchases.fields.lines.fields)] : [];
  return (
    <CreatePage resource={purchases} defaults={{ lines }}>
      <PurchaseInputs />
    </CreatePage>
  );
}
