import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDebounced } from '@platform/web/crud/use-debounced';
import type { Preview } from '../domain/preview';

/** What saving would bring about, asked of the server as the form is filled in. */
export function ChangePreview({ bookingId, request }: { bookingId: number; request: object }): ReactNode {
  const { t } = useTranslation();
  const payload = JSON.parse(useDebounced(JSON.stringify(request), 400)) as object;
  const { query } = useCustom<Preview>({
    url: `/api/bookings/${bookingId}/preview`,
    method: 'post',
    config: { payload },
    queryOptions: { placeholderData: keepPreviousData },
  });
  if (!query.data) return null;
  const { refusal, papers, told, warnings } = query.data.data;
  const lines = [
    ...papers.map(
      ({ resource, label, outcome }) =>
        `${t(`${resource}.one`)} · ${label}: ${t(`bookings.preview.${outcome}`)}`,
    ),
    ...warnings.map(({ code, params }) => t(`warnings.${code}`, { replace: params })),
    told.length > 0
      ? t('bookings.preview.told', { names: told.join(', ') })
      : t('bookings.preview.nobodyTold'),
  ];
  return (
    <Alert
      role="status"
      type={refusal || warnings.length > 0 ? 'warning' : 'info'}
      message={t('bookings.preview.title')}
      description={
        refusal ?? (
          <ul className="preview-lines">
            {lines.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        )
      }
    />
  );
}
