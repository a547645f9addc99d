import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asPriced, numberOrZero } from '@modules/invoices/web';
import { fieldLabel } from '@platform/domain/texts';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { MoreFields } from '@platform/web/crud/form/MoreFields';
import { useTyped } from '@platform/web/crud/form/use-typed';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { useAccount } from '@platform/web/runtime';
import { purchaseTotals } from '../domain/purchase-totals';
import { purchases, TICKET_FIELDS, type PurchaseValues } from '../resource';

const RARE = [
  'receivedOn',
  'retentionKind',
  'vatTreatment',
  'deductibleRate',
  'statedVatCents',
  'expenseAccount',
  'paidById',
  'repeats',
];

function TypedTotals(): ReactNode {
  const { t } = useTranslation();
  const typed = useTyped<PurchaseValues>();
  const totals = purchaseTotals({
    lines: (typed.lines ?? []).map(asPriced),
    retentionRate: numberOrZero(typed.retentionRate),
    deductibleRate: 100,
    vatTreatment: typed.vatTreatment ?? 'domestic',
    statedVatCents: numberOrZero(typed.statedVatCents) || null,
  });
  const names = ['totalCents', 'taxBaseCents', 'vatCents', 'retentionCents'] as const;
  return <KeyFigures figures={names.map((name) => [fieldLabel(t, purchases.name, name), totals[name]])} />;
}

export function PurchaseInputs(): ReactNode {
  const { t } = useTranslation();
  if (!useAccount().isGranted) return <FieldInputs names={TICKET_FIELDS} />;
  return (
    <>
      <FieldInputs
        names={[
          'supplierId',
          'supplierCode',
          'date',
          'concept',
          'dueDate',
          'fileId',
          'lines',
          'retentionRate',
        ]}
      />
      <TypedTotals />
      <InputGroup title={t('purchases.fields.borneBy')} names={['projectId', 'bookingId', 'borneBy']} />
      <MoreFields names={RARE} />
    </>
  );
}
