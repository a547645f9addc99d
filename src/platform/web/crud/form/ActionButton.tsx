import { useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { AnyValues, Fields } from '../../../domain/fields';
import { success } from '../../providers/notification-provider';
import { DialogButton } from './DialogButton';
import { FieldsForm, type FieldsFormProps } from './FieldsForm';

interface ActionButtonProps extends Pick<FieldsFormProps, 'owner' | 'record' | 'children'> {
  label: string;
  question?: string;
  fields?: Fields;
  url: string;
  /** Sent along with what is typed. */
  values?: object;
  primary?: boolean;
  onDone?: (result: AnyValues) => unknown;
}

/** A button and its dialog, for a write that is not one record's action. */
export function ActionButton({
  label,
  question,
  fields = {},
  url,
  values,
  primary,
  onDone,
  ...form
}: ActionButtonProps): ReactNode {
  const { t } = useTranslation();
  const { mutateAsync } = useCustomMutation<AnyValues>();
  async function save(typed: AnyValues): Promise<void> {
    const { data } = await mutateAsync({
      url,
      method: 'post',
      values: { ...values, ...typed },
      successNotification: success(t('form.saved')),
    });
    await onDone?.(data);
  }
  return (
    <DialogButton label={label} primary={primary}>
      {(close) => (
        <>
          {question && <p>{question}</p>}
          <FieldsForm
            {...form}
            fields={fields}
            submitLabel={label}
            warnOfUnsaved={false}
            onSave={save}
            onSaved={close}
            onCancel={close}
          />
        </>
      )}
    </DialogButton>
  );
}
