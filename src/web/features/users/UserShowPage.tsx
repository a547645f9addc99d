import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { users } from '@domain/resources/users/users';
import { MailStatus } from '@web/crud/mail/MailStatus';
import { OpenRecord } from '@web/crud/show/OpenRecord';
import { FieldList } from '@web/crud/show/RecordDetails';
import { ShowFrame } from '@web/crud/show/ShowFrame';
import { Panel } from '@web/layout/Page';
import { useAccount } from '@web/runtime';
import { USER_SECTIONS } from './UserInputs';
import { UserTabs } from './UserTabs';

export default function UserShowPage(): ReactNode {
  const { t } = useTranslation();
  const account = useAccount();
  return (
    <OpenRecord resource={users}>
      {(user) => (
        <ShowFrame
          resource={users}
          record={user}
          hide={[
            ...(user.id === account.id ? ['disable', 'delete'] : []),
            ...(user.invitation === 'joined' ? [] : ['restore-password']),
          ]}
        >
          {user.invitation === 'invited' && <MailStatus resource={users} id={user.id} />}
          <UserTabs id={user.id} />
          {Object.entries(USER_SECTIONS)
            .filter(([, names]) => names.some((name) => user[name]))
            .map(([section, names]) => (
              <Panel key={section} title={t(`users.sections.${section}`)}>
                <FieldList
                  resource={users}
                  record={user}
                  names={section === 'account' ? [...names, 'invitation'] : names}
                />
              </Panel>
            ))}
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
