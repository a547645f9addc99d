import { useCustomMutation, type BaseRecord } from '@refinedev/core';
import { alreadyShown } from './api-error';

type Method = 'post' | 'put' | 'delete';

/** For a button that writes. A refusal has already been shown in a popup, and gives undefined. */
export function useSend<Result extends BaseRecord = BaseRecord>(): (
  url: string,
  values?: object,
  method?: Method,
) => Promise<Result | undefined> {
  const { mutateAsync } = useCustomMutation<Result>();
  return (url, values = {}, method = 'post') =>
    mutateAsync({ url, method, values }).then(({ data }) => data, alreadyShown);
}
