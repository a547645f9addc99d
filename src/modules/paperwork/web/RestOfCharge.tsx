import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bookings } from '@modules/bookings';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { CommandButton } from '@platform/web/crud/show/RecordButtons';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { useSend } from '@platform/web/providers/use-send';

/** The two ways on from a booking that is invoiced in part: it was an advance, or the fee went down. */
export function RestOfCharge({ booking }: { booking: ApiRecord<typeof bookings> }): ReactNode {
  const { t } = useTranslation();
  const send = useSend();
  const run = (): Promise<unknown> => send(`${sourceOf(bookings.name, booking)}/redraft`);
  return (
    <div className="step-choices">
      <CommandButton
        command={{ key: 'rest', kind: 'action', label: t('bookings.checklist.invoiceRest'), run }}
      />
      <LinkButton to={`${recordPath(bookings, booking.id)}/edit`}>
        {t('bookings.checklist.correctCharge')}
      </LinkButton>
    </div>
  );
}
