import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Markdown } from '@platform/web/layout/Markdown';
import { Loaded } from '@platform/web/layout/States';
import type { ApiError } from '@platform/web/providers/api-error';
import './terms.css';

export function Terms(): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<{ text: string | null }, ApiError>({ url: '/api/terms', method: 'get' });
  return (
    <details className="terms">
      <summary>{t('terms.read')}</summary>
      <div role="region" aria-label={t('terms.title')} tabIndex={0}>
        <Loaded query={query}>{({ text }) => <Markdown>{text ?? t('terms.standard')}</Markdown>}</Loaded>
      </div>
    </details>
  );
}
