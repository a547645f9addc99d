import { useCustom, useCustomMutation, type BaseRecord } from '@refinedev/core';
import { startRegistration, type PublicKeyCredentialCreationOptionsJSON } from '@simplewebauthn/browser';
import { Form, Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { PasswordDialog } from '@modules/users/web';
import { Loaded } from '@platform/web/layout/States';
import { useRuntime } from '@platform/web/runtime';
import { showError, showSuccess } from '@platform/web/shell/popup';
import { OWN_FACTORS, type FactorChange, type FactorStatus } from '../domain/second-factor';
import { AuthenticatorDialog } from './AuthenticatorDialog';
import { FactorList, type Request } from './FactorList';
import { RecoveryCodesDialog } from './RecoveryCodesDialog';
import './second-factors.css';

type Step = Request | { kind: 'scan'; otpauthUrl: string } | { kind: 'keep'; codes: string[] };

interface Typed {
  currentPassword: string;
  name?: string;
}

/** `onDone` runs once a change is made and its recovery codes have been seen. */
export function OwnFactors({ onDone }: { onDone?: () => unknown }): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { query } = useCustom<FactorStatus>({ url: OWN_FACTORS, method: 'get' });
  const { mutateAsync } = useCustomMutation();
  const [step, setStep] = useState<Step>();
  const cancel = (): void => setStep(undefined);

  const post = async <Answer extends BaseRecord>(path: string, values: object): Promise<Answer> =>
    (await mutateAsync({ url: OWN_FACTORS + path, method: 'post', values })).data as Answer;

  function finish(): void {
    setStep(undefined);
    showSuccess(runtime, t('form.saved'));
    onDone?.();
  }

  async function change(path: string, values: object): Promise<void> {
    const { recoveryCodes } = await post<FactorChange>(path, values);
    if (recoveryCodes) setStep({ kind: 'keep', codes: recoveryCodes });
    else finish();
  }

  async function addPasskey({ currentPassword, name }: Typed): Promise<void> {
    const optionsJSON = await post<PublicKeyCredentialCreationOptionsJSON>('/passkeys/options', {
      currentPassword,
    });
    const passkey = await startRegistration({ optionsJSON }).catch(() => undefined);
    if (passkey) await change('/passkeys', { name, passkey });
    else showError(runtime, { message: t('second-factors.passkeys.notMade') });
  }

  async function carryOut(request: Request, typed: Typed): Promise<void> {
    switch (request.kind) {
      case 'addApp':
        return setStep({ kind: 'scan', ...(await post<{ otpauthUrl: string }>('', typed)) });
      case 'removeApp':
        return change('/remove', typed);
      case 'addPasskey':
        return addPasskey(typed);
      case 'removePasskey':
        return change(`/passkeys/${request.id}/remove`, typed);
      case 'renewCodes':
        return change('/recovery-codes', typed);
    }
  }

  function dialogOf(open: Step): ReactNode {
    if (open.kind === 'keep') return <RecoveryCodesDialog codes={open.codes} onClose={finish} />;
    if (open.kind === 'scan')
      return (
        <AuthenticatorDialog
          otpauthUrl={open.otpauthUrl}
          onConfirm={(values) => change('/confirm', values)}
          onCancel={cancel}
        />
      );
    return (
      <PasswordDialog<Typed>
        title={t(`second-factors.${open.kind}.title`)}
        help={t(`second-factors.${open.kind}.help`)}
        onSubmit={(typed) => carryOut(open, typed)}
        onCancel={cancel}
      >
        {open.kind === 'addPasskey' && (
          <Form.Item
            name="name"
            label={t('second-factors.passkeys.name')}
            rules={[{ required: true, whitespace: true, message: t('errors.required') }]}
          >
            <Input maxLength={60} autoComplete="off" />
          </Form.Item>
        )}
      </PasswordDialog>
    );
  }

  return (
    <>
      <Loaded query={query}>{(status) => <FactorList status={status} ask={setStep} />}</Loaded>
      {step && dialogOf(step)}
    </>
  );
}
