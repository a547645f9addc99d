import type { ReactNode } from 'react';
import { dayAt } from '@platform/domain/dates';
import { initialValues } from '@platform/domain/fields';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { useAccount, useReader } from '@platform/web/runtime';
import { purchases } from '../resource';
import { PurchaseInputs } from './PurchaseInputs';

export default function PurchaseCreatePage(): ReactNode {
  const { timeZone } = useReader();
  const lines = useAccount().isGranted ? [initialValues(purchases.fields.lines.fields)] : [];
  return (
    <CreatePage resource={purchases} defaults={{ lines, date: dayAt(new Date(), timeZone) }}>
      <PurchaseInputs />
    </CreatePage>
  );
}
