import type { ReactNode } from 'react';
import { bookings } from '@modules/bookings';
import { ShareButton } from '@modules/shares/web';
import type { ApiRecord } from '@platform/domain/resource';
import { BareList } from '@platform/web/crud/list/EmbeddedList';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { RecordDetails } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Panel } from '@platform/web/layout/Page';
import { useAccount, useReader } from '@platform/web/runtime';
import { quotes } from '../resource';

function QuoteView({ quote }: { quote: ApiRecord<typeof quotes> }): ReactNode {
  const { t, locale } = useReader();
  const { isGranted } = useAccount();
  const { id: quoteId, status } = quote;
  return (
    <ShowFrame
      resource={quotes}
      record={quote}
      defaults={{ send: { language: locale } }}
      actions={isGranted && status !== 'draft' && <ShareButton target={{ kind: 'quote', quoteId }} />}
    >
      <MailStatus resource={quotes} id={quoteId} />
      {status === 'accepted' && (
        <Panel title={t('bookings.title')}>
          <BareList
            resource={bookings}
            fixed={{ quoteId }}
            columns={['date', 'venueId', 'tourId', 'chargeCents', 'status']}
          />
        </Panel>
      )}
      <RecordDetails
        resource={quotes}
        record={quote}
        names={Object.keys(quotes.fields).filter((name) => !['code', 'concept', 'status'].includes(name))}
      />
    </ShowFrame>
  );
}

export default function QuoteShowPage(): ReactNode {
  return <OpenRecord resource={quotes}>{(quote) => <QuoteView quote={quote} />}</OpenRecord>;
}
