import type { ReactNode } from 'react';
import { payrolls } from '@domain/resources/bills/payrolls';
import EditPage from '@web/crud/form/EditPage';
import { PAYSLIP_OVERRIDES, PayslipInputs } from './PayslipInputs';

export default function PayslipEditPage(): ReactNode {
  return (
    <EditPage resource={payrolls} overrides={PAYSLIP_OVERRIDES}>
      <PayslipInputs />
    </EditPage>
  );
}
