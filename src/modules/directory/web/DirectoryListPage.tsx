import { EnvironmentOutlined, HeartOutlined } from '@ant-design/icons';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfile } from '@modules/accounts/web';
import { Card, CardFacts } from '@modules/publishing/web';
import { excerpt } from '@platform/domain/excerpt';
import { recordPath } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { directory } from '../resource';
import { MemberAvatar, type Member } from './MemberAvatar';

function MemberCard({ member }: { member: Member }): ReactNode {
  return (
    <Card
      to={recordPath(directory, member.id)}
      title={member.label}
      cover={<MemberAvatar member={member} size={64} />}
    >
      <p>{member.profession}</p>
      <p className="muted">{excerpt(member.summary ?? '', 110)}</p>
      <CardFacts
        facts={[
          [EnvironmentOutlined, member.province],
          [HeartOutlined, member.interests],
        ]}
      />
    </Card>
  );
}

export default function DirectoryListPage(): ReactNode {
  const { t } = useTranslation();
  const { role, inDirectory } = useProfile();
  const invitation = role === 'user' && !inDirectory && (
    <Alert
      type="info"
      showIcon
      message={t('directory.notListed')}
      action={<LinkButton to="/profile">{t('profile.title')}</LinkButton>}
    />
  );
  return (
    <ListPage resource={directory} above={invitation}>
      {(members) => (
        <ul className="card-grid">
          {members.map((member) => (
            <MemberCard key={member.id} member={member} />
          ))}
        </ul>
      )}
    </ListPage>
  );
}
