import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { usePayTerms } from '@modules/rate-tables/web';
import type { ApiRecord } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { Panel } from '@platform/web/layout/Page';
import { payrolls } from '../resource';
import { BureauComparison } from './BureauComparison';
import { PayslipPanels } from './PayslipPanels';

const DETAILS = [
  'voidReason',
  'professionalId',
  'concept',
  'periodStart',
  'periodEnd',
  'days',
  'contractType',
  'jobCategory',
  'contributionGroup',
  'contributionBaseCents',
  'professionalTaxId',
  'socialSecurityNumber',
  'method',
  'budgetCents',
  'settlementId',
  'paidOn',
  'oncePaidOn',
  'inBankFile',
  'replacesId',
  'replacedById',
  'advancedOn',
  'documentId',
];

function Payslip({ payslip }: { payslip: ApiRecord<typeof payrolls> }): ReactNode {
  const { t } = useTranslation();
  const paidOn = usePayTerms().data?.data.today;
  const figures = ['netCents', 'grossCents', 'companyCostCents', 'leftoverCents'] as const;
  const hide = [
    ...(payslip.settlementId ? ['void', 'replace'] : []),
    ...(payslip.isAdjustment ? ['replace'] : []),
    ...(payslip.breakdown ? [] : ['recalculate']),
  ];
  const questions =
    payslip.method === 'adviser' ? { approve: t('payrolls.actions.approve.confirmAdviser') } : undefined;
  return (
    <ShowFrame
      resource={payrolls}
      record={payslip}
      hide={hide}
      questions={questions}
      defaults={{ pay: { paidOn } }}
    >
      <KeyFigures
        figures={figures
          .filter((name) => name !== 'leftoverCents' || payslip[name] > 0)
          .map((name) => [fieldLabel(t, payrolls.name, name), payslip[name]])}
      />
      {payslip.method === 'adviser' && <BureauComparison id={payslip.id} />}
      <PayslipPanels pay={payslip} />
      <Panel>
        <FieldList resource={payrolls} record={payslip} names={DETAILS} />
      </Panel>
    </ShowFrame>
  );
}

export default function PayslipShowPage(): ReactNode {
  return <OpenRecord resource={payrolls}>{(payslip) => <Payslip payslip={payslip} />}</OpenRecord>;
}
