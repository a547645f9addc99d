import { useCustom } from '@refinedev/core';
import { Button, Checkbox } from 'antd';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { MOVING_IN_PATH } from '@modules/opening';
import { formatDay } from '@platform/domain/dates';
import { DataTable } from '@platform/web/layout/DataTable';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { EmptyState, Loaded } from '@platform/web/layout/States';
import { useSend } from '@platform/web/providers/use-send';
import { useReader, useToday } from '@platform/web/runtime';
import { returnName, returnPath, type DueReturn } from '../domain/tax-return';
import { StatusBadge } from './StatusBadge';

const URL = '/api/tax-returns/earlier';

function Returns({ returns }: { returns: DueReturn[] }): ReactNode {
  const { t } = useReader();
  const today = useToday();
  const send = useSend();
  const navigate = useNavigate();
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  // One whose deadline has not passed may still be for the office to file.
  const isTicked = (each: DueReturn): boolean =>
    ticks[returnName(each)] ?? (!each.isFiled && each.dueOn < today);
  const chosen = returns.filter(isTicked).map(({ form, year, quarter }) => ({ form, year, quarter }));

  async function mark(): Promise<void> {
    if (await send(URL, { returns: chosen })) await navigate(MOVING_IN_PATH);
  }

  return (
    <div className="stack">
      <DataTable
        className="lead-column"
        rows={returns}
        columns={[
          {
            title: t('filed-returns.fields.form'),
            cell: (each) => (
              <Checkbox
                checked={isTicked(each)}
                disabled={each.isFiled && !each.hasDifference}
                onChange={({ target }) => setTicks({ ...ticks, [returnName(each)]: target.checked })}
              >
                {returnName(each)}
              </Checkbox>
            ),
          },
          { title: t('tax-returns.dueOn'), cell: (each) => formatDay(each.dueOn) },
          { title: t('fields.status'), cell: (each) => <StatusBadge {...each} /> },
          { title: t('filed-returns.fields.resultCents'), cents: ({ resultCents }) => resultCents },
          {
            title: t('tax-returns.earlier.boxes'),
            cell: (each) => <Link to={returnPath(each)}>{t('common.open')}</Link>,
          },
        ]}
      />
      <div className="button-row">
        <Button type="primary" disabled={chosen.length === 0} onClick={() => void mark()}>
          {t('tax-returns.earlier.mark')}
        </Button>
      </div>
    </div>
  );
}

export default function EarlierReturnsPage(): ReactNode {
  const { t } = useReader();
  const { query } = useCustom<DueReturn[]>({ url: URL, method: 'get' });
  return (
    <Page
      title={t('tax-returns.earlier.title')}
      description={t('tax-returns.earlier.description')}
      actions={<LinkButton to={MOVING_IN_PATH}>{t('moving-in.title')}</LinkButton>}
    >
      <Panel>
        <Loaded query={query}>
          {(returns) =>
            returns.length > 0 ? (
              <Returns returns={returns} />
            ) : (
              <EmptyState text={t('tax-returns.earlier.none')} />
            )
          }
        </Loaded>
      </Panel>
    </Page>
  );
}
