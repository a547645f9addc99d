import { useCustomMutation } from '@refinedev/core';
import { useTranslation } from 'react-i18next';
import { success } from '@platform/web/providers/notification-provider';

export type Settle = (id: number, verb: 'confirm' | 'match' | 'ignore', input?: object) => Promise<void>;

export function useSettle(): Settle {
  const { t } = useTranslation();

  const { mutateAsync } = useCustomMutation();
  return async (id, verb, values = {}) => {
    await mutateAsync({
      url: `/api/bank-movements/${id}/${verb}`,
      method: 'post',
      values,
      successNotification: success(t(`bank-movements.actions.${verb}.done`)),
    });
  };
}
