import {
  CalendarOutlined,
  ClockCircleOutlined,
  EnvironmentOutlined,
  WalletOutlined,
} from '@ant-design/icons';
import type { ReactNode } from 'react';
import { CallBadge, Card, CardFacts, useReadersView } from '@modules/publishing/web';
import { formatValue } from '@platform/domain/format-value';
import { recordPath, type ApiRecord } from '@platform/domain/resource';
import ListPage from '@platform/web/crud/list/ListPage';
import { Badge } from '@platform/web/layout/Badge';
import { useAccount, useReader } from '@platform/web/runtime';
import { employment } from '../resource';

type Offer = ApiRecord<typeof employment>;

function OfferCard({ offer }: { offer: Offer }): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const text = (name: keyof typeof employment.fields): string =>
    formatValue(reader, employment.name, name, employment.fields[name], offer);
  const dates = new Set([text('startDate'), text('endDate')].filter(Boolean));
  return (
    <Card
      to={recordPath(employment, offer.id)}
      title={offer.role}
      kicker={
        <>
          <CallBadge owner={employment.name} call={offer} />
          {offer.applied && <Badge tone="primary">{t('employment.fields.applied')}</Badge>}
        </>
      }
    >
      <p className="muted">{text('projectId')}</p>
      <CardFacts
        facts={[
          [CalendarOutlined, [...dates].join(' – ')],
          [EnvironmentOutlined, offer.place],
          [WalletOutlined, text('payCents')],
          [ClockCircleOutlined, t('publishing.until', { date: text('closingDate') })],
        ]}
      />
    </Card>
  );
}

const cards = (records: Offer[]): ReactNode => (
  <ul className="card-grid">
    {records.map((offer) => (
      <OfferCard key={offer.id} offer={offer} />
    ))}
  </ul>
);

/** The office works in the table; everyone else browses cards. */
export default function EmploymentListPage(): ReactNode {
  const { isGranted } = useAccount();
  return <ListPage resource={useReadersView(employment)}>{isGranted ? undefined : cards}</ListPage>;
}
