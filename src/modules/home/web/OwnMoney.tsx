import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { bookings } from '@modules/bookings';
import { MoneyTrack } from '@modules/paperwork/web';
import { recordPath } from '@platform/domain/resource';
import { Panel } from '@platform/web/layout/Page';
import type { Homepage } from '../domain/homepage';
import { Figures } from './Figures';

export function OwnMoney({ figures, bookings: standings, older }: NonNullable<Homepage['money']>): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('bookings.money.title')}>
      <Figures figures={figures} />
      <ul className="home-money">
        {standings.map((standing) => (
          <li key={standing.bookingId}>
            <MoneyTrack
              standing={standing}
              heading={<Link to={recordPath(bookings, standing.bookingId)}>{standing.label}</Link>}
            />
          </li>
        ))}
      </ul>
      {older > 0 && <Link to={bookings.path}>{t('homepage.olderBookings', { count: older })}</Link>}
    </Panel>
  );
}
