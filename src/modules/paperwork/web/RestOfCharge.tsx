import { useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { bookings } from '@modules/bookings';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { CommandButton } from '@platform/web/crud/show/RecordButtons';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { alreadyShown } from '@platform/web/providers/api-error';

/** The two ways on from a booking that is invoiced in part: it was an advance, or the fee went down. */
export function RestOfCharge({ booking }: { booking: ApiRecord<typeof bookings> }): ReactNode {
  const { t } = useTranslation();
  const { mutateAsync } = useCustomMutation();
  const run = (): Promise<unknown> =>
    mutateAsync({ url: `${sourceOf(bookings.name, booking)}/redraft`, method: 'post', values: {} }).catch(
      alreadyShown,
    );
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
