import { useCustom } from '@refinedev/core';
import { Input } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { advances } from '@modules/advances';
import { fold, searchTerms } from '@platform/domain/text';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { DataTable, inPagesOf } from '@platform/web/layout/DataTable';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { MEMBERS_PATH, type MemberBalance } from '../domain/member-account';

export default function MemberBalancesPage(): ReactNode {
  const { t } = useTranslation();
  const [typed, setTyped] = useState('');
  const { query } = useCustom<MemberBalance[]>({ url: '/api/ledger/members', method: 'get' });
  const isWanted = ({ name }: MemberBalance): boolean =>
    searchTerms(typed).every((term) => fold(name).includes(term));
  const actions = (
    <>
      <LinkButton to={advances.path}>{t('advances.title')}</LinkButton>
      <CreateButton resource={advances} />
    </>
  );
  return (
    <Page title={t('members.title')} description={t('members.description')} actions={actions}>
      <Panel>
        <div className="list-filters">
          <Input
            allowClear
            aria-label={t('fields.name')}
            placeholder={t('fields.name')}
            onChange={({ target }) => setTyped(target.value)}
          />
        </div>
        <Loaded query={query}>
          {(rows) => (
            <DataTable
              className="lead-column"
              rows={rows.filter(isWanted)}
              pagination={inPagesOf(50)}
              total={t('fields.totalCents')}
              columns={[
                {
                  title: t('fields.name'),
                  cell: ({ userId, name }) => <Link to={`${MEMBERS_PATH}/${userId}`}>{name}</Link>,
                },
                {
                  title: t('members.isOwed'),
                  cents: ({ balanceCents }) => (balanceCents > 0 ? balanceCents : null),
                },
                {
                  title: t('members.owes'),
                  cents: ({ balanceCents }) => (balanceCents < 0 ? -balanceCents : null),
                },
                { title: t('ledger.fields.capital'), cents: ({ capitalCents }) => capitalCents || null },
              ]}
            />
          )}
        </Loaded>
      </Panel>
    </Page>
  );
}
