import { ClockCircleOutlined, TeamOutlined, TrophyOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { CallBadge, Card, CardFacts, useReadersView } from '@modules/publishing/web';
import { formatDay } from '@platform/domain/dates';
import { excerpt } from '@platform/domain/excerpt';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { Badge } from '@platform/web/layout/Badge';
import { useAccount } from '@platform/web/runtime';
import { challenges } from '../resource';

type Challenge = ApiRecord<typeof challenges>;

function ChallengeCard({ challenge }: { challenge: Challenge }): ReactNode {
  const { t } = useTranslation();
  return (
    <Card
      to={recordPath(challenges, challenge.id)}
      title={challenge.title}
      kicker={
        <>
          <CallBadge owner={challenges.name} call={challenge} />
          {challenge.joined && <Badge tone="primary">{t('challenges.fields.joined')}</Badge>}
        </>
      }
    >
      <p className="muted">{excerpt(challenge.brief ?? '')}</p>
      <CardFacts
        facts={[
          [TrophyOutlined, challenge.reward],
          [ClockCircleOutlined, t('publishing.until', { date: formatDay(challenge.deadline) })],
          [TeamOutlined, t('challenges.participantCount', { count: challenge.participants ?? 0 })],
        ]}
      />
    </Card>
  );
}

const cards = (records: Challenge[]): ReactNode => (
  <ul className="card-grid">
    {records.map((challenge) => (
      <ChallengeCard key={challenge.id} challenge={challenge} />
    ))}
  </ul>
);

/** The office works in the table; everyone else browses cards. */
export default function ChallengeListPage(): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  const [search] = useSearchParams();
  const title = search.get('view') === 'mine' ? t('challenges.views.mine') : undefined;
  return (
    <ListPage resource={useReadersView(challenges)} title={title}>
      {isGranted ? undefined : cards}
    </ListPage>
  );
}
