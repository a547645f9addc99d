import { Can } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useMatch } from 'react-router';
import { contacts } from '@modules/contacts';
import { projects } from '@modules/projects';
import { users } from '@modules/users';
import { UserTabs } from '@modules/users/web';
import type { ApiRecord } from '@platform/domain/resource';
import { EmbeddedList } from '@platform/web/crud/list/EmbeddedList';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState } from '@platform/web/layout/States';
import { useAccount } from '@platform/web/runtime';
import { ErrorView } from '@platform/web/shell/ErrorView';

function Rows({ user }: { user: ApiRecord<typeof users> }): ReactNode {
  const { t } = useTranslation();
  const list = useMatch('/users/:id/:list')?.params.list;
  if (list === 'contacts') return <EmbeddedList resource={contacts} fixed={{ ownerId: user.id }} />;
  if (list === 'projects') return <EmbeddedList resource={projects} fixed={{ 'members.userId': user.id }} />;
  if (user.profileType !== 'company') return <EmptyState text={t('users.noEmployees')} />;
  return <EmbeddedList resource={users} fixed={{ companyId: user.id }} />;
}

/** An account's contacts, employees or projects, for admins and for the person. */
export default function UserRowsPage(): ReactNode {
  const account = useAccount();
  const isOwn = useMatch('/users/:id/*')?.params.id === String(account.id) && account.role === 'user';
  return (
    <Can I="list" a={users.name} passThrough>
      {({ isAllowed }) =>
        isAllowed || isOwn ? (
          <OpenRecord resource={users}>
            {(user) => (
              <Page title={user.label}>
                {isAllowed && <UserTabs id={user.id} />}
                <Panel>
                  <Rows user={user} />
                </Panel>
              </Page>
            )}
          </OpenRecord>
        ) : (
          <ErrorView status={404} />
        )
      }
    </Can>
  );
}
