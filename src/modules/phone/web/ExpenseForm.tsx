import { Button, Form, Input, Select } from 'antd';
import type { ReactNode } from 'react';
import { purchases } from '@modules/purchases';
import { formatDay } from '@platform/domain/dates';
import { MAX_FILE_BYTES } from '@platform/domain/limits';
import { fieldLabel } from '@platform/domain/texts';
import { LocalFileInput } from '@platform/web/crud/form/LocalFileInput';
import { NumberInput } from '@platform/web/crud/form/NumberInput';
import { useSubmit } from '@platform/web/crud/form/use-submit';
import { useReader, useToday } from '@platform/web/runtime';
import type { ExpenseValues, KeptJob } from '../domain/kept';
import type { Expense } from './device/storage';

type Typed = ExpenseValues & { photo: File };

interface ExpenseFormProps {
  /** The one to correct; without it, the form makes a new one. */
  expense?: Expense;
  jobs: KeptJob[];
  onSave: (expense: Expense) => Promise<void>;
  onCancel: () => void;
}

/** The usual form asks the server for its choices and uploads at once. This one needs no network. */
export function ExpenseForm({ expense, jobs, onSave, onCancel }: ExpenseFormProps): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const [form] = Form.useForm<Typed>();
  const { formProps, buttonProps } = useSubmit(form, ({ photo, ...values }) =>
    onSave({ key: expense?.key ?? crypto.randomUUID(), values, photo }),
  );
  const label = (field: string): string => fieldLabel(t, purchases.name, field);
  const required = { required: true, message: t('errors.required') };
  const fits = {
    transform: (photo?: File) => photo?.size ?? 0,
    type: 'number' as const,
    max: MAX_FILE_BYTES,
    message: t('errors.file_too_large', { max: MAX_FILE_BYTES / 1024 / 1024 }),
  };
  const bookingId = jobs.find(({ id }) => id === expense?.values.bookingId)?.id;
  const initial = { date: today, ...expense?.values, bookingId, photo: expense?.photo };
  return (
    <Form {...formProps} initialValues={initial}>
      <Form.Item name="photo" label={label('fileId')} rules={[required, fits]}>
        <LocalFileInput accept="image/jpeg,image/png,image/webp,application/pdf" />
      </Form.Item>
      <Form.Item
        name="ticketCents"
        label={label('ticketCents')}
        validateFirst
        rules={[required, { type: 'number', min: 1, message: t('errors.invalid_number') }]}
      >
        <NumberInput kind="money" />
      </Form.Item>
      <Form.Item name="concept" label={label('concept')} rules={[{ ...required, whitespace: true }]}>
        <Input />
      </Form.Item>
      <Form.Item name="date" label={label('date')} rules={[required]}>
        <Input type="date" />
      </Form.Item>
      <Form.Item name="bookingId" label={label('bookingId')}>
        <Select
          allowClear
          options={jobs.map(({ id, project, date }) => ({
            value: id,
            label: `${project} · ${formatDay(date)}`,
          }))}
        />
      </Form.Item>
      <div className="button-row">
        <Button {...buttonProps}>{t('common.save')}</Button>
        <Button onClick={onCancel}>{t('common.cancel')}</Button>
      </div>
    </Form>
  );
}
