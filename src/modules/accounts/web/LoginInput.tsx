import type { InputHTMLAttributes, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface LoginInputProps extends InputHTMLAttributes<HTMLInputElement> {
  name: string;
  label: string;
  missing: boolean;
}

export function LoginInput({ label, missing, ...input }: LoginInputProps): ReactNode {
  const { t } = useTranslation();
  const errorId = `${input.name}-error`;
  return (
    <div className="login-input">
      <label htmlFor={input.name}>{label}</label>
      <input {...input} id={input.name} required aria-invalid={missing} aria-describedby={errorId} />
      <span id={errorId}>{missing && t('errors.required')}</span>
    </div>
  );
}
