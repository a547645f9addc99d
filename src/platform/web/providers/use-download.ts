import { useCallback } from 'react';
import { useRuntime } from '../runtime';
import { showError } from '../shell/popup';
import { isApiError } from './api-error';
import { useApiProvider } from './data-provider';

const KEEP_URL_MS = 60_000;

/** A plain link cannot carry the Bearer header, so the file is fetched and then handed to the browser. */
export function useDownload(): (path: string, params?: object) => Promise<void> {
  const runtime = useRuntime();
  const provider = useApiProvider();
  return useCallback(
    async (path, params) => {
      try {
        const { name, content } = await provider.download(path, params);
        const link = Object.assign(document.createElement('a'), {
          href: URL.createObjectURL(content),
          download: name,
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
    [runtime, provider],
  );
}
