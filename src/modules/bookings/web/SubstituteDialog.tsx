import { Form, Radio } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Values } from '@platform/domain/fields';
import type { Labelled } from '@platform/domain/resource';
import { FieldInput } from '@platform/web/crud/form/FieldInputs';
import { FieldsDialog } from '@platform/web/crud/form/FieldsDialog';
import { useTyped } from '@platform/web/crud/form/use-typed';
import type { ActionDialogProps } from '@platform/web/crud/show/use-record-commands';
import { bookings, type Booking } from '../resource';
import { BusyNotes } from './BusyNotes';
import { ChangePreview } from './ChangePreview';

const { input } = bookings.actions.substitute;

function SubstituteInputs({ booking }: { booking: Booking }): ReactNode {
  const { t } = useTranslation();
  const { outId, inId } = useTyped<Values<typeof input>>();
  const options = booking.lineup.map((place) => ({
    value: place.userId,
    label: (place as Labelled).labels?.userId,
  }));
  return (
    <BusyNotes date={booking.date} exceptId={booking.id}>
      <Form.Item
        name="outId"
        label={t('bookings.fields.outId')}
        rules={[{ required: true, message: t('errors.required') }]}
      >
        <Radio.Group options={options} />
      </Form.Item>
      <FieldInput name="inId" field={input.inId} />
      {outId && inId && <ChangePreview bookingId={booking.id} request={{ substitute: { outId, inId } }} />}
    </BusyNotes>
  );
}

export function SubstituteDialog({
  booking,
  run,
  close,
}: ActionDialogProps & { booking: Booking }): ReactNode {
  const label = useTranslation().t('bookings.actions.substitute.label');
  return (
    <FieldsDialog title={label} owner={bookings.name} fields={input} onSave={run} onClose={close}>
      <SubstituteInputs booking={booking} />
    </FieldsDialog>
  );
}
