import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page } from '@platform/web/layout/Page';
import { useAccount } from '@platform/web/runtime';
import { directory } from '../resource';
import { MemberAvatar, type Member } from './MemberAvatar';

/** People write addresses and handles alike, a line each. Only web addresses become links. */
function Socials({ text }: { text: string }): ReactNode {
  const { t } = useTranslation();
  const linked = (part: string, index: number): ReactNode =>
    index % 2 === 0 ? (
      part
    ) : (
      <a key={index} href={part} target="_blank" rel="noopener noreferrer">
        {part}
      </a>
    );
  return (
    <section>
      <h2>{t('directory.fields.socials')}</h2>
      <ul className="member-socials">
        {text.split(/\s*\n\s*/).map((line, index) => (
          <li key={index}>{line.split(/(https?:\/\/[^\s,]+)/i).map(linked)}</li>
        ))}
      </ul>
    </section>
  );
}

function MemberPage({ member }: { member: Member }): ReactNode {
  const { t } = useTranslation();
  const isOwn = useAccount().id === member.id;
  return (
    <Page
      title={member.label}
      description={member.profession}
      actions={isOwn && <LinkButton to="/profile">{t('profile.title')}</LinkButton>}
    >
      <div className="panel member">
        <MemberAvatar member={member} size={128} />
        <div className="stack">
          <FieldList resource={directory} record={member} names={['summary', 'province', 'interests']} />
          {member.socials && <Socials text={member.socials} />}
        </div>
      </div>
    </Page>
  );
}

export default function DirectoryShowPage(): ReactNode {
  return <OpenRecord resource={directory}>{(member) => <MemberPage member={member} />}</OpenRecord>;
}
