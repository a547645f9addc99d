import { useCustomMutation } from '@refinedev/core';
import { useCallback } from 'react';
import type { Account } from '@platform/domain/account';
import type { AnyValues } from '@platform/domain/fields';
import { useAccount, useRuntime } from '../runtime';
import { failure } from './auth-provider';
import { setAccount } from './session';

export function useSaveProfile(): (changes: AnyValues) => Promise<Account> {
  const runtime = useRuntime();
  const { id } = useAccount();
  const { mutateAsync } = useCustomMutation<Account>();
  return useCallback(
    async (changes) => {
      const { data } = await mutateAsync({
        url: `/api/profile/${id}`,
        method: 'put',
        values: changes,
        meta: { refetch: false },
      }).catch(failure('Error updating account'));
      setAccount(runtime, data);
      return data;
    },
    [runtime, id, mutateAsync],
  );
}
