import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router';
import { useDayWords } from '@modules/bookings/web';
import { payrolls } from '@modules/payrolls';
import { firstDayOf } from '@platform/domain/months';
import { fieldLabel } from '@platform/domain/texts';
import { DataTable } from '@platform/web/layout/DataTable';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount } from '@platform/web/runtime';
import type { PayTotals, PayYear } from '../domain/pay-month';
import { PayslipLink } from './PayslipLink';

const SHOWN = ['grossCents', 'workerContributionsCents', 'irpfCents', 'netCents'] as const;

export default function PayYearPage(): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  const { id: userId } = useAccount();
  const asked = useSearchParams()[0]
    .get('year')
    ?.match(/^20\d\d$/)?.[0];
  const url = `/api/users/${userId}/pay-year`;
  const { query } = useCustom<PayYear>({ url, method: 'get', config: { query: { year: asked } } });
  return (
    <Loaded query={query}>
      {({ year, months }) => (
        <Page
          title={t('pay-months.year', { year })}
          actions={
            <>
              {[year - 1, year + 1].map((other) => (
                <LinkButton key={other} to={`?year=${other}`}>
                  {other}
                </LinkButton>
              ))}
              <DownloadButtons
                files={[
                  ['PDF', `${url}/pdf`, { year }],
                  [t('pay-months.certificate'), `/api/users/${userId}/certificate`, { year }],
                ]}
              />
            </>
          }
        >
          <Panel>
            <DataTable<PayYear['months'][number]>
              className="lead-column"
              rows={months}
              total={t('fields.totalCents')}
              columns={[
                {
                  title: t('payrolls.one'),
                  cell: ({ month, netCents }) => {
                    const name = words(firstDayOf(month), 'MMMM');
                    return netCents ? (
                      <PayslipLink userId={userId} month={month}>
                        {name}
                      </PayslipLink>
                    ) : (
                      name
                    );
                  },
                },
                {
                  title: t('pay-months.daysRegistered'),
                  align: 'right',
                  cell: ({ daysRegistered }) => daysRegistered,
                },
                ...SHOWN.map((name) => ({
                  title: fieldLabel(t, payrolls.name, name),
                  cents: (row: PayTotals) => row[name],
                })),
              ]}
            />
          </Panel>
        </Page>
      )}
    </Loaded>
  );
}
