import type { ReactNode } from 'react';
import { payrolls } from '@domain/resources/bills/payrolls';
import CreatePage from '@web/crud/form/CreatePage';
import { Loaded } from '@web/layout/States';
import { PAYSLIP_OVERRIDES, PayslipInputs } from './PayslipInputs';
import { usePayTerms } from './use-pay-terms';

export default function PayslipCreatePage(): ReactNode {
  return (
    <Loaded query={usePayTerms()}>
      {({ today }) => (
        <CreatePage
          resource={payrolls}
          defaults={{ date: today, method: 'from_gross' }}
          overrides={PAYSLIP_OVERRIDES}
        >
          <PayslipInputs />
        </CreatePage>
      )}
    </Loaded>
  );
}
