import type { AccessControlProvider } from '@refinedev/core';
import { canOn, type Ability } from '@platform/domain/ability';
import type { Account } from '@platform/domain/account';
import type { AnyValues } from '@platform/domain/fields';
import { findResource } from '@platform/domain/registry';
import { isGranted } from '@platform/domain/roles';

/** Returns from the same rules as the server. Pass `params.record` to ask about one row. */
export function createAccessControlProvider(
  ability: Ability,
  account: Account | null,
): AccessControlProvider {
  function can(name: string, action: string, record?: AnyValues): boolean {
    if (action === 'isGranted') return account !== null && isGranted(account.role);
    const granted = { show: 'read', edit: 'update' }[action] ?? action;
    const resource = findResource(name);
    return resource && record ? canOn(ability, granted, resource, record) : ability.can(granted, name);
  }
  return {
    can: ({ resource = '', action, params }) =>
      Promise.resolve({ can: can(resource, action, params?.record as AnyValues | undefined) }),
    options: { buttons: { enableAccessControl: true, hideIfUnauthorized: true } },
  };
}
