import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { payrolls } from '../resource';
import { PAYSLIP_OVERRIDES, PayslipInputs } from './PayslipInputs';

export default function PayslipEditPage(): ReactNode {
  return (
    <EditPage resource={payrolls} overrides={PAYSLIP_OVERRIDES}>
      <PayslipInputs />
    </EditPage>
  );
}
