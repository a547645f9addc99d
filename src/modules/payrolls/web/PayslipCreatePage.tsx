import type { ReactNode } from 'react';
import { usePayTerms } from '@modules/rate-tables/web';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { Loaded } from '@platform/web/layout/States';
import { payrolls } from '../resource';
import { PAYSLIP_OVERRIDES, PayslipInputs } from './PayslipInputs';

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
