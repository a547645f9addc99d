import type { AxiosRequestConfig } from 'axios';
import { useEffect, useRef, useState } from 'react';
import type { Resource } from '@platform/domain/resource';
import {
  PROGRESS_MEDIA_TYPE,
  type ImportChoices,
  type ImportEvent,
  type ImportProgress,
  type ImportReport,
} from '@platform/domain/spreadsheets/import-report';
import { translateCode, type ApiError } from '../../../providers/api-error';
import { useApiProvider } from '../../../providers/data-provider';
import { useRuntime } from '../../../runtime';

export interface ImportState {
  underWay?: 'checking' | 'saving';
  progress?: ImportProgress;
  report?: ImportReport;
  /** Why there is no report, translated. */
  failure?: string;
}

type Send = (file: File, choices: ImportChoices, dryRun: boolean) => Promise<ImportState | undefined>;

/** The last whole line of what has arrived. */
function lastEvent(text: string): ImportEvent | undefined {
  const line = text.split('\n').at(-2);
  return line ? (JSON.parse(line) as ImportEvent) : undefined;
}

function formOf(file: File, choices: ImportChoices): FormData {
  const form = new FormData();
  // The server reads only the parts that come before the file.
  for (const [name, value] of Object.entries(choices)) {
    if (value !== undefined) form.append(name, typeof value === 'string' ? value : JSON.stringify(value));
  }
  form.append('file', file);
  return form;
}

/** Sends a file to be checked or saved. A new request, or leaving, drops a check; saving goes on to its end. */
export function useImport(resource: Resource): [ImportState, Send] {
  const { i18n } = useRuntime();
  const provider = useApiProvider();
  const [state, setState] = useState<ImportState>({});
  const current = useRef<AbortController>(undefined);
  useEffect(() => () => current.current?.abort(), []);

  const send: Send = async (file, choices, dryRun) => {
    current.current?.abort();
    const controller = new AbortController();
    const { signal } = controller;
    current.current = dryRun ? controller : undefined;
    setState(({ report }) => ({ report, underWay: dryRun ? 'checking' : 'saving' }));
    const request: AxiosRequestConfig = {
      signal,
      // Lines of JSON stay text; a refusal is plain JSON.
      transformResponse: (body: string, _, status = 0): unknown =>
        status >= 400 && body.startsWith('{') ? JSON.parse(body) : body,
      onDownloadProgress({ event }) {
        const last = lastEvent(((event as ProgressEvent).target as XMLHttpRequest).responseText);
        if (last && 'progress' in last && !signal.aborted) setState((before) => ({ ...before, ...last }));
      },
    };
    const ended = await provider
      .custom({
        url: `/api/${resource.name}/import`,
        method: 'post',
        payload: formOf(file, choices),
        query: { dryRun, keepRunning: !dryRun },
        headers: { Accept: PROGRESS_MEDIA_TYPE },
        meta: { request, refetch: false },
      })
      .then(({ data }: { data: unknown }): ImportState => {
        const last = lastEvent(data as string);
        if (!last || 'progress' in last) return { failure: i18n.t('spreadsheets.interrupted') };
        return 'report' in last
          ? last
          : { failure: translateCode(i18n, last.error.errorCode, last.error.params) };
      })
      .catch(({ statusCode, message }: ApiError): ImportState => ({
        failure: statusCode === 0 && !dryRun ? i18n.t('spreadsheets.interrupted') : message,
      }));
    if (signal.aborted) return undefined;
    setState(ended);
    return ended;
  };
  return [state, send];
}
