import { useAbility } from '@casl/react';
import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { yearOf } from '@platform/domain/dates';
import { sum, type Cents } from '@platform/domain/numbers';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useReader, useToday } from '@platform/web/runtime';
import { isResultAccount, journalPath, type Balance } from '../domain/journal';
import { ledger } from '../settings';
import { PeriodPicker, usePeriod } from './PeriodPicker';

type Signed = Balance & { cents: Cents };

const netOf = ({ debitCents, creditCents }: Balance): Cents => debitCents - creditCents;
const signed = (rows: Balance[], sign: number): Signed[] =>
  rows.filter(netOf).map((row) => ({ ...row, cents: sign * netOf(row) }));

function useAccountColumn<Listed extends Balance>(): DataColumn<Listed> {
  const { t } = useTranslation();
  const period = usePeriod();
  return {
    title: t('fields.account'),
    cell: ({ account, name }) => (
      <Link to={journalPath({ ...period, ...(account ? { account } : { result: 'true' }) })}>
        {account} {name}
      </Link>
    ),
  };
}

function Section({ title, rows }: { title: string; rows: Signed[] }): ReactNode {
  const { t } = useTranslation();
  const columns: DataColumn<Signed>[] = [
    useAccountColumn(),
    { title: t('fields.amountCents'), cents: ({ cents }) => cents },
  ];
  return (
    <Panel title={title}>
      <DataTable className="lead-column" rows={rows} columns={columns} total={t('fields.totalCents')} />
    </Panel>
  );
}

function TrialBalance({ rows }: { rows: Balance[] }): ReactNode {
  const { t } = useTranslation();
  const columns: DataColumn<Balance>[] = [
    useAccountColumn(),
    { title: t('fields.debitCents'), cents: ({ debitCents }) => debitCents },
    { title: t('fields.creditCents'), cents: ({ creditCents }) => creditCents },
    { title: t('fields.balanceCents'), cents: netOf },
  ];
  return (
    <Panel>
      <DataTable className="lead-column" rows={rows} columns={columns} total={t('fields.totalCents')} />
    </Panel>
  );
}

function ProfitAndLoss({ rows }: { rows: Balance[] }): ReactNode {
  const { t } = useTranslation();
  const ofGroup = (group: string): Balance[] => rows.filter(({ account }) => account.startsWith(group));
  return (
    <>
      <KeyFigures figures={[[t('books.result'), 0 - sum([...ofGroup('6'), ...ofGroup('7')].map(netOf))]]} />
      <div className="columns">
        <Section title={t('books.income')} rows={signed(ofGroup('7'), -1)} />
        <Section title={t('books.costs')} rows={signed(ofGroup('6'), 1)} />
      </div>
    </>
  );
}

/** Group 1 is always funding, and groups 2 and 3 always assets. Any other account goes by the side of its balance. */
const isAsset = (row: Balance): boolean => row.account >= '2' && (row.account < '4' || netOf(row) > 0);

/** The account to which an adviser takes a year's result, and from which the assembly allots it. */
const RESULT_ACCOUNT = '129';

/** No entry closes a year, so its result is worked out, and what is not yet allotted stays among the earlier ones. */
function BalanceSheet({ rows }: { rows: Balance[] }): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const year = yearOf(usePeriod().to ?? today);
  const { query } = useCustom<Balance[]>({
    url: '/api/ledger/balances',
    method: 'get',
    config: { query: { to: `${year - 1}-12-31` } },
  });
  const costsOf = (all: Balance[]): Cents =>
    sum(all.filter(({ account }) => isResultAccount(account)).map(netOf));
  const isAllotted = ({ account }: Balance): boolean => account.startsWith(RESULT_ACCOUNT);
  const held = rows.filter((row) => !isResultAccount(row.account) && !isAllotted(row));
  const line = (name: string, debitCents: Cents): Balance => ({
    account: '',
    name,
    debitCents,
    creditCents: 0,
  });
  const resultsAfter = (earlier: Balance[]): Balance[] => [
    line(t('books.earlierResults'), costsOf(earlier) + sum(rows.filter(isAllotted).map(netOf))),
    line(t('books.resultOf', { year }), costsOf(rows) - costsOf(earlier)),
  ];
  return (
    <Loaded query={query}>
      {(earlier) => (
        <div className="columns">
          <Section title={t('books.assets')} rows={signed(held.filter(isAsset), 1)} />
          <Section
            title={t('books.liabilities')}
            rows={signed([...held.filter((row) => !isAsset(row)), ...resultsAfter(earlier)], -1)}
          />
        </div>
      )}
    </Loaded>
  );
}

const REPORTS = { balances: TrialBalance, results: ProfitAndLoss, position: BalanceSheet };

export default function ReportPage(): ReactNode {
  const { t } = useTranslation();
  const report = useLocation().pathname.split('/').filter(Boolean).at(-1) as keyof typeof REPORTS;
  const { from, to } = usePeriod();
  const isPosition = report === 'position';
  const { query } = useCustom<Balance[]>({
    url: '/api/ledger/balances',
    method: 'get',
    config: { query: isPosition ? { to } : { from, to } },
  });
  const Report = REPORTS[report];
  const lock = useAbility<Ability>().can('manage', ADMINISTRATION) && (
    <LinkButton to={`/admin/${ledger.name}`}>{t('books.lock')}</LinkButton>
  );
  return (
    <Page title={t(`books.reports.${report}`)} actions={lock}>
      <GroupTabs group="books" />
      <PeriodPicker names={isPosition ? ['to'] : undefined} />
      <Loaded query={query}>{(rows) => <Report rows={rows} />}</Loaded>
    </Page>
  );
}
