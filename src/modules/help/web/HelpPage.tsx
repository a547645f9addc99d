import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { groupBy } from '@platform/domain/group-by';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { guidePath, GUIDES_URL, type GuideSummary } from '../domain/guide';

function TopicPanel({ topic, guides }: { topic: string; guides: GuideSummary[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t(`help.topics.${topic}`)}>
      <ul className="guide-list">
        {guides.map(({ name, title, summary }) => (
          <li key={name}>
            <Link to={guidePath(name)}>{title}</Link>
            <div className="muted">{summary}</div>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

export default function HelpPage(): ReactNode {
  const { t } = useTranslation();
  const { query } = useCustom<GuideSummary[]>({ url: GUIDES_URL, method: 'get' });
  return (
    <Page title={t('help.title')} description={t('help.description')}>
      <Loaded query={query}>
        {(all) =>
          [...groupBy(all, ({ topic }) => topic)].map(([topic, guides]) => (
            <TopicPanel key={topic} topic={topic} guides={guides} />
          ))
        }
      </Loaded>
    </Page>
  );
}
