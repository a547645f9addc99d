import { useCustomMutation } from '@refinedev/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import type { AnyValues, Fields } from '@platform/domain/fields';
import { FieldsDialog } from '@platform/web/crud/form/FieldsDialog';
import { useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { verifactu } from '../domain/settings';

interface Props {
  /** Names its texts. */
  name: 'amend' | 'annul' | 'resend' | 'setAside';
  url: string;
  fields?: Fields;
  values?: AnyValues;
}

/** A button that explains what it will do to a record, and asks for what that needs. */
export function RecordAction({ name, url, fields = {}, values }: Props): ReactNode {
  const { t } = useReader();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const [asking, setAsking] = useState(false);
  const label = t(`verifactu.${name}.label`);
  async function save(input: AnyValues): Promise<void> {
    await mutateAsync({ url, method: 'post', values: input });
    showSuccess(runtime, t(`verifactu.${name}.done`));
  }
  return (
    <>
      <Button danger={name === 'annul'} onClick={() => setAsking(true)}>
        {label}
      </Button>
      {asking && (
        <FieldsDialog
          title={label}
          intro={t(`verifactu.${name}.help`)}
          owner={verifactu.name}
          fields={fields}
          record={values}
          onSave={save}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
