import type { ButtonProps, FormInstance, FormProps } from 'antd';
import { useId, useRef, useState } from 'react';
import { apiErrorOf, isApiError, translateCode, type ApiError } from '../../providers/api-error';
import { useRuntime } from '../../runtime';
import { showError } from '../../shell/popup';
import { useHydrated } from '../../shell/use-hydrated';

interface Submission<Values> {
  formProps: FormProps<Values>;
  buttonProps: ButtonProps;
  /** Why the last attempt failed. */
  error?: ApiError;
  /** Its field errors that have no input to stand beside, translated, by field path. */
  strayErrors: [string, string][];
}

const toNamePath = (path: string): (string | number)[] =>
  path.split('.').map((step) => (/^\d+$/.test(step) ? Number(step) : step));

/** Opens each `MoreFields` that holds one of these. It cannot wait for a render, as a folded input takes no focus. */
function unfold(formId: string, paths: (string | number)[][]): void {
  for (const [field] of paths)
    document.querySelector(`[id="${formId}"] details[data-fields~="${field}"]`)?.setAttribute('open', '');
}

/** One submission at a time, with the server's errors beside their fields and all that was typed left in place. */
export function useSubmit<Values>(
  form: FormInstance<Values>,
  submit: (values: Values) => Promise<unknown>,
): Submission<Values> {
  const runtime = useRuntime();
  const name = useId().replace(/\W/g, '');
  const underWay = useRef(false);
  const [state, setState] = useState<{ busy?: boolean; error?: ApiError; strayErrors?: [string, string][] }>(
    {},
  );
  const hydrated = useHydrated();

  function placeErrors({ errors = {}, params }: ApiError): [string, string][] {
    const messages = Object.entries(errors).map(([path, code]): [string, string] => [
      path,
      translateCode(runtime.i18n, code, params),
    ]);
    const present = new Set(form.getFieldsError().map((field) => field.name.join('.')));
    const placed = messages.filter(([path]) => present.has(path));
    (form as FormInstance).setFields(
      placed.map(([path, message]) => ({ name: toNamePath(path), errors: [message] })),
    );
    unfold(
      name,
      placed.map(([path]) => toNamePath(path)),
    );
    if (placed[0]) form.scrollToField(toNamePath(placed[0][0]), { block: 'center', focus: true });
    return messages.filter(([path]) => !present.has(path));
  }

  async function onFinish(values: Values): Promise<void> {
    if (underWay.current) return;
    underWay.current = true;
    setState({ busy: true });
    (form as FormInstance).setFields(
      form.getFieldsError().map((field) => ({ name: field.name, errors: [] })),
    );
    try {
      await submit(values);
      setState({});
    } catch (thrown) {
      const error = apiErrorOf(thrown);
      if (!isApiError(thrown)) console.error(thrown);
      if (!error)
        showError(runtime, {
          message: runtime.i18n.t('errors.unexpected_error'),
          errorCode: 'unexpected_error',
        });
      setState(error ? { error, strayErrors: placeErrors(error) } : {});
    } finally {
      underWay.current = false;
    }
  }

  return {
    formProps: {
      form,
      name,
      layout: 'vertical',
      // Until the scripts run, the browser would submit the form itself and lose what is typed.
      disabled: !hydrated,
      noValidate: true,
      scrollToFirstError: { block: 'center', focus: true },
      onFinish: (values) => void onFinish(values),
      onFinishFailed: ({ errorFields }) => {
        unfold(
          name,
          errorFields.map((field) => field.name),
        );
        const missing = errorFields.some(({ errors }) => errors.includes(runtime.i18n.t('errors.required')));
        showError(runtime, {
          message: missing ? runtime.i18n.t('form.fillRequired') : runtime.i18n.t('errors.validation_failed'),
        });
      },
    },
    buttonProps: { type: 'primary', htmlType: 'submit', loading: state.busy },
    error: state.error,
    strayErrors: state.strayErrors ?? [],
  };
}
