import { useAbility } from '@casl/react';
import { useLogout } from '@refinedev/core';
import { Dropdown } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Ability } from '@platform/domain/ability';
import { ACCOUNTS } from '@platform/domain/account';
import { optionLabel } from '@platform/domain/texts';
import type { Destination } from '../module';
import { useAccount, useIsInUse, useRuntime } from '../runtime';
import { Avatar } from './Avatar';
import { Badge } from './Badge';

export function useUserDestinations(): Destination[] {
  const ability = useAbility<Ability>();
  const isInUse = useIsInUse();
  // The highest modules come first, so that the account's own pages stand next to logging out.
  return useRuntime()
    .modules.toReversed()
    .flatMap((module) => module.userMenu ?? [])
    .filter(({ path, allowed }) => isInUse(path) && (allowed?.(ability) ?? true));
}

export function UserMenu(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  const navigate = useNavigate();
  const { mutate: logOut } = useLogout();
  const items = [
    ...useUserDestinations().map(({ text, path }) => ({
      key: path,
      label: t(text),
      onClick: () => void navigate(path),
    })),
    { type: 'divider' as const },
    { key: 'logout', label: t('shell.logOut'), onClick: () => logOut() },
  ];
  return (
    <Dropdown menu={{ items }} trigger={['click']} placement="bottomRight" autoFocus>
      <button
        type="button"
        className="user-menu"
        aria-haspopup="menu"
        aria-label={t('shell.userMenu', { name: account.label })}
      >
        <Avatar
          name={account.label}
          path={account.pictureId ? `/api/profile/files/${account.pictureId}` : undefined}
        />
        <span className="wide-only">{account.name}</span>
        <span className="wide-only">
          <Badge value={account.role}>{optionLabel(t, ACCOUNTS, 'role', account.role)}</Badge>
        </span>
      </button>
    </Dropdown>
  );
}
