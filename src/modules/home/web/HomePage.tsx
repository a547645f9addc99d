import { PlusOutlined } from '@ant-design/icons';
import { useAbility } from '@casl/react';
import { useCustom, useResourceParams } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { bookings } from '@modules/bookings';
import { useDayWords } from '@modules/bookings/web';
import { news } from '@modules/news';
import { LatestNews } from '@modules/news/web';
import { purchases } from '@modules/purchases';
import { trips } from '@modules/trips';
import type { Ability } from '@platform/domain/ability';
import { formatDay } from '@platform/domain/dates';
import { CreateButton } from '@platform/web/crud/list/CreateButton';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount, useIsInUse } from '@platform/web/runtime';
import type { Homepage } from '../domain/homepage';
import { FirstSteps, SecondFactorAdvice } from './FirstSteps';
import { NextBookings } from './NextBookings';
import { OwnMoney } from './OwnMoney';
import { Tasks } from './Tasks';
import { TrendFigures, TrendPanel } from './Trend';
import './home.css';

function MemberButtons(): ReactNode {
  const { t } = useTranslation();
  const isInUse = useIsInUse();
  return (
    useAccount().projectIds.length > 0 && (
      <>
        <LinkButton type="primary" icon={<PlusOutlined aria-hidden />} to={`${bookings.path}/create`}>
          {t('bookings.request')}
        </LinkButton>
        {isInUse(trips.path) && <LinkButton to={`${trips.path}/create`}>{t('trips.create')}</LinkButton>}
        {isInUse(purchases.path) && (
          <LinkButton to={`${purchases.path}/create`}>{t('homepage.claimExpense')}</LinkButton>
        )}
      </>
    )
  );
}

function FirstButtons(): ReactNode {
  const { t } = useTranslation();
  const { role } = useAccount();
  // Asked of the menu, so that the homepage stands without that module.
  const quarterPath = useResourceParams({ resource: 'quarter' }).resource?.list;
  if (role === 'user') return <MemberButtons />;
  if (role !== 'partner') return <CreateButton resource={bookings} />;
  return (
    quarterPath && (
      <LinkButton type="primary" to={quarterPath}>
        {t('homepage.openQuarter')}
      </LinkButton>
    )
  );
}

function Panels({ today, tasks, trend, money, firstSteps, recommendsSecondFactor }: Homepage): ReactNode {
  if (money) {
    return (
      <div className="columns">
        <div className="stack">
          <Tasks tasks={tasks} today={today} />
          <NextBookings />
        </div>
        <OwnMoney {...money} />
      </div>
    );
  }
  // A new installation has nothing to draw, and its first steps say more than a row of zeros.
  const figures = trend?.months.some(
    ({ invoiced, collected, labour }) => invoiced.cents || collected.cents || labour.cents,
  );
  const isBlank = firstSteps && !figures;
  return (
    <>
      {firstSteps ? <FirstSteps steps={firstSteps} /> : recommendsSecondFactor && <SecondFactorAdvice />}
      {trend && !isBlank && <TrendFigures trend={trend} />}
      <div className="columns">
        <Tasks tasks={tasks} today={today} />
        <div className="stack">
          {trend && figures && <TrendPanel trend={trend} />}
          <NextBookings />
        </div>
      </div>
    </>
  );
}

export default function HomePage(): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  const { name } = useAccount();
  const isInUse = useIsInUse();
  const readsNews = useAbility<Ability>().can('read', news.name) && isInUse(news.path);
  const { query } = useCustom<Homepage>({ url: '/api/homepage', method: 'get' });
  const today = query.data?.data.today;
  return (
    <Page
      title={t('homepage.greeting', { name })}
      description={today ? `${words(today, 'dddd')} ${formatDay(today)}` : '\u00a0'}
      actions={<FirstButtons />}
    >
      <Loaded query={query}>
        {(homepage) => (
          <>
            <Panels {...homepage} />
            {readsNews && (
              <Panel title={t('news.title')} actions={<Link to={news.path}>{t('homepage.allNews')}</Link>}>
                <LatestNews count={3} />
              </Panel>
            )}
          </>
        )}
      </Loaded>
    </Page>
  );
}
