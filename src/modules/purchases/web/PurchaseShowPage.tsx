import type { ReactNode } from 'react';
import type { AnyValues, Field } from '@platform/domain/fields';
import { fieldLabel } from '@platform/domain/texts';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordDetails } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { useReader, useToday } from '@platform/web/runtime';
import { purchases, type Purchase } from '../resource';

const FIGURES = ['totalCents', 'taxBaseCents', 'vatCents', 'retentionCents', 'outstandingCents'] as const;

/** What is as it is on nearly every purchase says nothing. */
const isTelling = (purchase: Purchase, [name, field]: [string, Field]): boolean =>
  !['status', 'concept', 'paidCents', 'ticketCents', ...FIGURES].includes(name) &&
  !('default' in field && (purchase as AnyValues)[name] === field.default);

function PurchaseView({ purchase }: { purchase: Purchase }): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const names = Object.entries(purchases.fields)
    .filter((entry) => isTelling(purchase, entry))
    .map(([name]) => name);
  const defaults = {
    payments: { date: today, amountCents: purchase.outstandingCents },
    'undo-payment': { payment: purchase.payments.length },
  };
  return (
    <ShowFrame
      resource={purchases}
      record={purchase}
      defaults={defaults}
      main={purchase.status === 'draft' ? 'approve' : 'payments'}
    >
      <KeyFigures figures={FIGURES.map((name) => [fieldLabel(t, purchases.name, name), purchase[name]])} />
      <RecordDetails resource={purchases} record={purchase} names={names} />
    </ShowFrame>
  );
}

export default function PurchaseShowPage(): ReactNode {
  return <OpenRecord resource={purchases}>{(purchase) => <PurchaseView purchase={purchase} />}</OpenRecord>;
}
