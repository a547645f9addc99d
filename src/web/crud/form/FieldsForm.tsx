import { Alert, Button, Form, type FormInstance } from 'antd';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { isSpain, provinceOf } from '@domain/addresses';
import { initialValues, type AnyValues, type Fields } from '@domain/fields';
import { fieldLabel } from '@domain/texts';
import { useAccount, useRuntime } from '../../runtime';
import { FieldInputs } from './FieldInputs';
import { FormScopeContext } from './form-scope';
import { UnsavedWarning } from './UnsavedWarning';
import { useSubmit } from './use-submit';

export interface FieldsFormProps {
  /** The resource or settings group whose texts apply. */
  owner: string;
  fields: Fields;
  /** What the form opens with. Later changes to it are ignored, so that a refetch never wipes what is typed. */
  record?: AnyValues;
  /** Gets every value or, for a `record` that has a version, only what changed along with that version. Answers what was saved. */
  onSave: (values: AnyValues) => Promise<AnyValues | void>;
  /** Runs once the form no longer counts as unsaved, so it may navigate. */
  onSaved?: (saved: AnyValues) => void;
  onCancel?: () => void;
  submitLabel?: string;
  /** A dialog has its own way out, and the router allows one such warning at a time. */
  warnOfUnsaved?: boolean;
  form?: FormInstance<AnyValues>;
  /** Replaces the plain grid of inputs; build it from `FieldInputs`. */
  children?: ReactNode;
}

const differs = (a: unknown, b: unknown): boolean => JSON.stringify(a ?? null) !== JSON.stringify(b ?? null);

/** The one form behind records, actions, settings and the profile. */
export function FieldsForm(props: FieldsFormProps): ReactNode {
  const { owner, fields, onSave, onSaved, onCancel, warnOfUnsaved = true } = props;
  const { t } = useTranslation();
  const { drafts, session } = useRuntime();
  const [form] = Form.useForm<AnyValues>(props.form);
  const [record, setRecord] = useState<AnyValues>(() => ({ ...initialValues(fields), ...props.record }));
  const draftKey = `${useAccount().id} ${useLocation().pathname} ${owner} ${Object.keys(fields).join()}`;
  const [draft] = useState(() => drafts.get(draftKey));
  const unsaved = useRef(Boolean(draft));
  const overwrite = useRef(false);

  useEffect(() => {
    drafts.delete(draftKey);
    // If the session expires, what was typed waits for the same account to log in again.
    return session.subscribe(() => {
      const { account, closed } = session.get();
      if (!account && !closed && unsaved.current)
        drafts.set(draftKey, form.getFieldsValue(true) as AnyValues);
    });
  }, [drafts, draftKey, form, session]);

  const { formProps, buttonProps, error, strayErrors } = useSubmit(form, async (values) => {
    const changed = Object.entries(values).filter(([name, value]) => differs(value, record[name]));
    const version = overwrite.current ? undefined : record.version;
    overwrite.current = false;
    const saved =
      (await onSave('version' in record ? { ...Object.fromEntries(changed), version } : values)) ?? {};
    unsaved.current = false;
    if ('version' in record) {
      setRecord({ ...record, ...saved });
      form.setFieldsValue(saved as Record<string, object>);
    }
    onSaved?.(saved);
  });

  function noteChange(changed: AnyValues): void {
    unsaved.current = true;
    const province =
      typeof changed.postalCode === 'string' &&
      'province' in fields &&
      isSpain(form.getFieldValue('country') as string | null) &&
      provinceOf(changed.postalCode);
    if (province) form.setFieldValue('province', province);
  }

  function saveAnyway(): void {
    overwrite.current = true;
    form.submit();
  }

  return (
    <FormScopeContext value={{ owner, fields, record }}>
      <Form
        {...formProps}
        className="fields-form"
        initialValues={draft ?? record}
        onValuesChange={noteChange}
      >
        {props.children ?? <FieldInputs />}
        {strayErrors.map(([path, message]) => (
          <Alert
            key={path}
            type="error"
            showIcon
            message={path in fields ? `${fieldLabel(t, owner, path)}: ${message}` : message}
          />
        ))}
        {error?.errorCode === 'stale_version' && (
          <Alert
            type="warning"
            showIcon
            message={t('errors.stale_version')}
            description={t('form.stale.help')}
            action={<Button onClick={saveAnyway}>{t('form.stale.save')}</Button>}
          />
        )}
        {error && !error.errors && error.errorCode !== 'stale_version' && (
          <Alert type="error" showIcon message={error.message} />
        )}
        <div className="button-row form-buttons">
          <Button {...buttonProps}>{props.submitLabel ?? t('common.save')}</Button>
          {onCancel && <Button onClick={onCancel}>{t('common.cancel')}</Button>}
        </div>
      </Form>
      {warnOfUnsaved && <UnsavedWarning unsaved={unsaved} />}
    </FormScopeContext>
  );
}
