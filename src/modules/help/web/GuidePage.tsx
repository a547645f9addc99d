import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { ErrorView } from '@platform/web/shell/ErrorView';
import { HELP_PATH } from '../domain/guide';
import { GuideBody, useGuide } from './GuideBody';

export default function GuidePage(): ReactNode {
  const { t } = useTranslation();
  const query = useGuide(useParams().name ?? '');
  if (query.error?.statusCode === 404) return <ErrorView status={404} />;
  return (
    <Loaded query={query}>
      {(guide) => (
        <Page
          title={guide.title}
          description={guide.summary}
          actions={<LinkButton to={HELP_PATH}>{t('help.all')}</LinkButton>}
        >
          <Panel>
            <GuideBody guide={guide} />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
