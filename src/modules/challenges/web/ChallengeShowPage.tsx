import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { CallBadge, EntryPanel, ReadingPage } from '@modules/publishing/web';
import type { ApiRecord } from '@platform/domain/resource';
import { useRecords } from '@platform/web/crud/list/use-records';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { Markdown } from '@platform/web/layout/Markdown';
import { Panel } from '@platform/web/layout/Page';
import { useAccount } from '@platform/web/runtime';
import { challengeEntries, challenges } from '../resource';

function Challenge({ challenge }: { challenge: ApiRecord<typeof challenges> }): ReactNode {
  const { t } = useTranslation();
  const { id: userId, isGranted } = useAccount();
  const { id: challengeId, status, open, joined } = challenge;
  const own = useRecords(challengeEntries, { filters: { challengeId, userId } }, joined).records?.[0];
  const hidden = { join: !open || joined, submit: !open || !joined || !own, leave: !open || !joined };
  const officeStep = status === 'draft' || open ? 'publish' : 'close';
  const ownStep = joined ? 'submit' : 'join';
  return (
    <ReadingPage
      resource={challenges}
      record={challenge}
      badge={<CallBadge owner={challenges.name} call={challenge} />}
      hide={Object.entries(hidden).flatMap(([verb, isHidden]) => (isHidden ? verb : []))}
      main={isGranted ? officeStep : ownStep}
      defaults={
        own && {
          submit: { submission: own.submission, link: own.link, fileId: own.fileId, labels: own.labels },
        }
      }
      aside={
        <Panel>
          <FieldList
            resource={challenges}
            record={challenge}
            names={['reward', 'deadline', 'participants']}
          />
        </Panel>
      }
    >
      <MailStatus resource={challenges} id={challengeId} />
      {status === 'closed' && (
        <Panel title={t('challenges.fields.outcome')}>
          <p className="paragraphs">{challenge.outcome}</p>
        </Panel>
      )}
      {challenge.brief && (
        <Panel title={t('challenges.fields.brief')}>
          <Markdown>{challenge.brief}</Markdown>
        </Panel>
      )}
      {(isGranted ? Boolean(challenge.participants) : joined) && (
        <EntryPanel
          resource={challengeEntries}
          of={{ challengeId }}
          title={isGranted ? t('challenges.fields.participants') : t('challenges.ownEntry')}
          names={['submission', 'link', 'fileId', 'submittedAt']}
        />
      )}
    </ReadingPage>
  );
}

export default function ChallengeShowPage(): ReactNode {
  return <OpenRecord resource={challenges}>{(challenge) => <Challenge challenge={challenge} />}</OpenRecord>;
}
