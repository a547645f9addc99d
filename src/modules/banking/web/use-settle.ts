import { useTranslation } from 'react-i18next';
import { useSend } from '@platform/web/providers/use-api';
import { useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';

export type Settle = (id: number, verb: 'confirm' | 'ignore', input?: object) => Promise<void>;

export function useSettle(): Settle {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const send = useSend();
  return async (id, verb, input) => {
    await send('post', `/api/bank-movements/${id}/${verb}`, input);
    showSuccess(runtime, t(`bank-movements.actions.${verb}.done`));
  };
}
