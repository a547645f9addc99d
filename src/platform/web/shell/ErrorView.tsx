import { Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isRouteErrorResponse, useRouteError } from 'react-router';
import { localePrefix } from '@platform/domain/locales';
import { HOME } from '../navigation';
import { useRuntime } from '../runtime';
import { usePageTitle } from './use-page-title';

/** Rendering it on the server also sets the status of the response. */
export function ErrorView({ status, description }: { status: number; description?: string }): ReactNode {
  const { t } = useTranslation();
  const { response, locale } = useRuntime();
  const isMissing = status === 404;
  const title = isMissing ? t('errorPage.notFound') : t('errorPage.serverError');
  response.status = status || 500;
  usePageTitle(title);
  return (
    <section className="error-view">
      <p className="error-status">{status || 500}</p>
      <h1>{title}</h1>
      <p>{description ?? (isMissing ? t('errorPage.notFoundHelp') : t('errorPage.serverErrorHelp'))}</p>
      <Button type="primary" href={localePrefix(locale) + HOME}>
        {t('errorPage.home')}
      </Button>
    </section>
  );
}

export function RouteError(): ReactNode {
  const error = useRouteError();
  return (
    <ErrorView
      status={isRouteErrorResponse(error) ? error.status : 500}
      description={error instanceof Error ? error.message : undefined}
    />
  );
}
