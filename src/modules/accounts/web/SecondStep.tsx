import { useCustomMutation, useLogin } from '@refinedev/core';
import type { PublicKeyCredentialRequestOptionsJSON } from '@simplewebauthn/browser';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { alreadyShown } from '@platform/web/providers/api-error';
import type { Credentials } from '@platform/web/providers/auth-provider';
import { useRuntime } from '@platform/web/runtime';
import { showError } from '@platform/web/shell/popup';
import { AuthCard } from './AuthCard';
import { LoginInput } from './LoginInput';

interface SecondStepProps {
  credentials: Credentials;
  hasPasskey: boolean;
  onBack: () => void;
}

/** The password was right, and the account has a second factor. */
export function SecondStep({ credentials, hasPasskey, onBack }: SecondStepProps): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutate: logIn, isPending } = useLogin<Credentials>();
  const { mutateAsync } = useCustomMutation<PublicKeyCredentialRequestOptionsJSON>();
  const [code, setCode] = useState('');
  const [missing, setMissing] = useState(false);

  async function logInWithPasskey(): Promise<void> {
    const { startAuthentication } = await import('@simplewebauthn/browser');
    const { data } = await mutateAsync({
      url: '/auth/sessions/passkey-options',
      method: 'post',
      values: credentials,
    });
    const passkey = await startAuthentication({ optionsJSON: data }).catch(() => undefined);
    if (passkey) logIn({ ...credentials, passkey });
    else showError(runtime, { message: t('auth.secondStep.noPasskey') });
  }

  return (
    <AuthCard
      title={t('second-factors.title')}
      intro={t('auth.secondStep.intro')}
      links={
        <Button type="link" onClick={onBack}>
          {t('auth.backToLogin')}
        </Button>
      }
    >
      <form
        className="stack"
        noValidate
        onSubmit={(event) => {
          event.preventDefault();
          setMissing(!code.trim());
          if (code.trim() && !isPending) logIn({ ...credentials, code });
        }}
      >
        {hasPasskey && (
          <Button
            type="primary"
            size="large"
            block
            onClick={() => void logInWithPasskey().catch(alreadyShown)}
          >
            {t('auth.secondStep.usePasskey')}
          </Button>
        )}
        <div>
          <LoginInput
            name="code"
            label={t('auth.secondStep.code')}
            missing={missing}
            value={code}
            onChange={({ target }) => setCode(target.value)}
            autoComplete="one-time-code"
            autoCapitalize="characters"
            spellCheck={false}
            autoFocus={!hasPasskey}
          />
          <Button
            type={hasPasskey ? 'default' : 'primary'}
            htmlType="submit"
            size="large"
            block
            loading={isPending}
          >
            {t('auth.login.submit')}
          </Button>
        </div>
      </form>
    </AuthCard>
  );
}
