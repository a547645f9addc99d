import { Alert, Button, Form, type FormInstance } from 'antd';
import { useCallback, useEffect, useRef, useState, type ComponentRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router';
import { isSpain, provinceOf } from '@platform/domain/addresses';
import { initialValues, type AnyValues, type Fields } from '@platform/domain/fields';
import { fieldLabel } from '@platform/domain/texts';
import { useAccount, useRuntime } from '../../runtime';
import { useHydrated } from '../../shell/use-hydrated';
import { changesTo } from './changes';
import { FieldInputs } from './FieldInputs';
import { focusFirstField } from './focus-first-field';
import { FormScopeContext } from './form-scope';
import { FoldedInputs } from './MoreFields';
import { UnsavedWarning } from './UnsavedWarning';
import { useSubmit } from './use-submit';

export interface FieldsFormProps {
  /** The resource or settings group whose texts apply. */
  owner: string;
  fields: Fields;
  /** What the form opens with. A later version replaces it only while nothing is typed. */
  record?: AnyValues;
  /** Gets every value or, for a `record` that has a version, only what changed along with that version. Returns what was saved. */
  onSave: (values: AnyValues, base: AnyValues) => Promise<AnyValues | void>;
  /** Runs once the form no longer counts as unsaved, so it may navigate. */
  onSaved?: (saved: AnyValues) => void;
  onCancel?: () => void;
  submitLabel?: string;
  autoFocus?: boolean;
  /** A dialog has its own way out, and the router allows one such warning at a time. */
  warnOfUnsaved?: boolean;
  form?: FormInstance<AnyValues>;
  /** It is the owner's whole form, and not an action's, so its rare fields are folded away. */
  folds?: boolean;
  /** Replaces the plain grid of inputs; build it from `FieldInputs`. */
  children?: ReactNode;
}

/** The one form behind records, actions, settings and the profile. */
export function FieldsForm(props: FieldsFormProps): ReactNode {
  const { owner, fields, onSave, onSaved, onCancel, autoFocus, warnOfUnsaved = true } = props;
  const { t } = useTranslation();
  const { drafts, session } = useRuntime();
  const [form] = Form.useForm<AnyValues>(props.form);
  const [record, setRecord] = useState<AnyValues>(() => ({ ...initialValues(fields), ...props.record }));
  const accountId = useAccount().id;
  const draftKey = `${accountId} ${useLocation().pathname} ${owner} ${Object.keys(fields).join()}`;
  const [draft] = useState(() => drafts.get(draftKey));
  // A restored form shows the present record, but what it holds was typed on an earlier one.
  const [base, setBase] = useState(draft?.base ?? record);
  const unsaved = useRef(Boolean(draft));
  const overwrite = useRef(false);
  const element = useRef<ComponentRef<typeof Form<AnyValues>>>(null);
  const hydrated = useHydrated();

  const typed = useCallback(() => changesTo(record, form.getFieldsValue(true) as AnyValues), [form, record]);
  const show = useCallback(
    (latest: AnyValues) => {
      const next = { ...record, ...latest };
      setRecord(next);
      setBase(next);
      form.setFieldsValue(latest as Record<string, object>);
    },
    [form, record],
  );

  useEffect(() => {
    drafts.delete(draftKey);
    // If the session expires, what was typed waits for the same account to log in again.
    return session.subscribe(() => {
      const { account, closed } = session.get();
      if (!account && !closed && unsaved.current) drafts.set(draftKey, { accountId, changes: typed(), base });
    });
  }, [accountId, base, drafts, draftKey, session, typed]);

  useEffect(() => {
    const isNewer = Number(props.record?.version) > Number(record.version);
    if (props.record && isNewer && !unsaved.current && Object.keys(typed()).length === 0) show(props.record);
  }, [props.record, record, show, typed]);

  useEffect(() => {
    // refine's `useForm` resets the inputs in its own first effect, which would drop the focus.
    if (autoFocus && hydrated) requestAnimationFrame(() => focusFirstField(element.current?.nativeElement));
  }, [autoFocus, hydrated]);

  const { formProps, buttonProps, error, strayErrors } = useSubmit(form, async (values) => {
    // Told from the form's store: `values` leaves out what child rows have no input for, so they would always differ.
    const changes = typed();
    const changed = Object.entries(values).filter(([name]) => name in changes);
    const version = overwrite.current ? undefined : base.version;
    overwrite.current = false;
    const saved =
      (await onSave('version' in record ? { ...Object.fromEntries(changed), version } : values, base)) ?? {};
    unsaved.current = false;
    if ('version' in record) show(saved);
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
        ref={element}
        className="fields-form"
        initialValues={{ ...record, ...draft?.changes }}
        onValuesChange={noteChange}
      >
        {props.children ?? (props.folds ? <FoldedInputs /> : <FieldInputs />)}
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
