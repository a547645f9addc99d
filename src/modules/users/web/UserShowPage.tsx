import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Panel } from '@platform/web/layout/Page';
import { useAccount } from '@platform/web/runtime';
import { users } from '../resource';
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
            // Its warning offers it, once it is due.
            'erase-identity',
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
