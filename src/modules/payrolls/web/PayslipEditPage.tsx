import type { ReactNode } from 'react';
import { payrolls } from '../resource';
import EditPage from '@platform/web/crud/form/EditPage';
import { PAYSLIP_OVERRIDES, PayslipInputs } from './PayslipInputs';

export default function PayslipEditPage(): ReactNode {
  return (
    <EditPage resource={payrolls} overrides={PAYSLIP_OVERRIDES}>
      <PayslipInputs />
    </EditPage>
  );
}
