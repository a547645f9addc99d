import { useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { bookings, type Booking } from '@modules/bookings';
import { parseDay } from '@platform/domain/dates';
import type { AnyValues } from '@platform/domain/fields';
import { recordPath } from '@platform/domain/resource';
import { DialogButton } from '@platform/web/crud/form/DialogButton';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { useAccount, useIsInUse } from '@platform/web/runtime';
import { tours } from '../resource';

const FIELDS = { dates: { kind: 'longText', required: true }, tourName: { kind: 'text' } } as const;

export default function RepeatButton({ record }: { record: Booking }): ReactNode {
  const { t } = useTranslation();
  const navigate = useNavigate();
  const { mutateAsync } = useCustomMutation<{ tourId: number | null }>();
  const isInUse = useIsInUse();
  const label = t('tours.repeat');

  async function repeat({ dates, tourName }: AnyValues): Promise<void> {
    // What is no date goes as it was typed, for the server to refuse.
    const days = String(dates)
      .split(/[\s,;]+/)
      .filter(Boolean)
      .map((text) => parseDay(text) ?? text);
    const url = `${sourceOf(bookings.name, record)}/repeat`;
    const { tourId } = (await mutateAsync({ url, method: 'post', values: { dates: days, tourName } })).data;
    await navigate(
      tourId ? recordPath(tours, tourId) : `${bookings.path}?projectId=${record.projectId}&status=requested`,
    );
  }

  if (!useAccount().isGranted) return null;
  return (
    <DialogButton label={label}>
      {(close) => (
        <FieldsForm
          owner={tours.name}
          fields={isInUse(tours.path) ? FIELDS : { dates: FIELDS.dates }}
          submitLabel={label}
          warnOfUnsaved={false}
          onSave={repeat}
          onCancel={close}
        />
      )}
    </DialogButton>
  );
}
