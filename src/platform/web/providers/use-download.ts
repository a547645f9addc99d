import { useCallback } from 'react';
import { useRuntime } from '../runtime';
import { showError } from '../shell/popup';
import { isApiError } from './api-error';

const KEEP_URL_MS = 60_000;

function fileNameIn(contentDisposition: unknown): string {
  return decodeURIComponent(/filename\*=UTF-8''([^;]+)/.exec(String(contentDisposition))?.[1] ?? 'download');
}

/** A plain link cannot carry the Bearer header, so the file is fetched and then handed to the browser. */
export function useDownload(): (path: string, params?: object) => Promise<void> {
  const runtime = useRuntime();
  return useCallback(
    async (path, params) => {
      try {
        const { data, headers } = await runtime.http.get<Blob>(path, { params, responseType: 'blob' });
        const link = Object.assign(document.createElement('a'), {
          href: URL.createObjectURL(data),
          download: fileNameIn(headers['content-disposition']),
        });
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
      } catch (error) {
        if (!isApiError(error)) throw error;
        const { t } = runtime.i18n;
        const message =
          error.statusCode === 404
            ? t('errors.file_not_found')
            : `${t('common.downloadFailed')}. ${error.message}`;
        showError(runtime, { ...error, message });
      }
    },
    [runtime],
  );
}
