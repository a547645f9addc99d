import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router';
import { advances } from '@modules/advances';
import { StatementTable } from '@modules/ledger/web';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount } from '@platform/web/runtime';
import type { MemberStatement } from '../domain/member-account';

export default function MemberStatementPage(): ReactNode {
  const { t } = useTranslation();
  const own = useAccount().id;
  const userId = Number(useParams().id ?? own);
  const url = `/api/users/${userId}/statement`;
  const { query } = useCustom<MemberStatement>({ url, method: 'get' });
  const actions = (
    <>
      <DownloadButtons files={[['PDF', `${url}/pdf`]]} />
      <CreateButton resource={advances} presets={{ userId }} />
    </>
  );
  return (
    <Page title={t('members.statement')} description={query.data?.data.name} actions={actions}>
      <Loaded query={query}>
        {({ balanceCents, lines, capital }) => (
          <>
            <KeyFigures
              figures={[
                [balanceCents < 0 ? t('members.owes') : t('members.isOwed'), Math.abs(balanceCents)],
                [t('ledger.fields.capital'), capital.balanceCents],
              ]}
            />
            <Panel>
              <StatementTable lines={lines} />
            </Panel>
            {capital.lines.length > 0 && (
              <Panel title={t('ledger.fields.capital')}>
                <StatementTable lines={capital.lines} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
