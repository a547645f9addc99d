import { useCustom, useCustomMutation } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { bookings, readsFeeOf, type Booking } from '@modules/bookings';
import { formatTimestamp } from '@platform/domain/dates';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { Panel } from '@platform/web/layout/Page';
import { useAccount, useReader } from '@platform/web/runtime';
import { COMMENT_FIELDS, type BookingComment } from '../domain/comment';

function Thread({ url }: { url: string }): ReactNode {
  const { t, timeZone } = useReader();
  const { role } = useAccount();
  const { query } = useCustom<BookingComment[]>({ url, method: 'get' });
  const { mutateAsync } = useCustomMutation();
  const [sent, setSent] = useState(0);
  return (
    <Panel title={t('comments.title')}>
      <ul className="message-list">
        {query.data?.data.map(({ id, at, authorName, text }) => (
          <li key={id}>
            <strong>{authorName}</strong> <span className="muted">{formatTimestamp(at, timeZone)}</span>
            <div className="paragraphs">{text}</div>
          </li>
        ))}
      </ul>
      {role !== 'partner' && (
        <FieldsForm
          key={sent}
          owner="comments"
          fields={COMMENT_FIELDS}
          submitLabel={t('comments.send')}
          warnOfUnsaved={false}
          onSave={async (values) => (await mutateAsync({ url, method: 'post', values })).data}
          onSaved={() => setSent(sent + 1)}
        />
      )}
    </Panel>
  );
}

export default function CommentsPanel({ record }: { record: Booking }): ReactNode {
  return readsFeeOf(useAccount(), record) && <Thread url={`${sourceOf(bookings.name, record)}/comments`} />;
}
