import { useCustom, useCustomMutation } from '@refinedev/core';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@platform/domain/dates';
import { LOCALES } from '@platform/domain/locales';
import { DialogButton } from '@platform/web/crud/form/DialogButton';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { Badge } from '@platform/web/layout/Badge';
import { CopyableLink } from '@platform/web/layout/CopyableLink';
import { Loaded } from '@platform/web/layout/States';
import { useSend } from '@platform/web/providers/use-send';
import { useReader } from '@platform/web/runtime';
import { DEFAULT_SHARE_DAYS, MAX_SHARE_DAYS, type Share } from '../domain/share';

interface ShareProps {
  label?: string;
  /** Its `kind`, and its record's id under that kind's key. */
  target: { kind: string } & Record<string, string | number>;
}

const FIELDS = {
  days: { kind: 'integer', required: true, default: DEFAULT_SHARE_DAYS, min: 1, max: MAX_SHARE_DAYS },
  language: { kind: 'choice', options: LOCALES, required: true },
} as const;

function ShareManager({ target }: ShareProps): ReactNode {
  const { t, locale, timeZone } = useReader();
  const send = useSend();
  const { mutateAsync } = useCustomMutation<{ url: string }>();
  const [url, setUrl] = useState<string>();
  const { query } = useCustom<Share[]>({ url: '/api/shares', method: 'get', config: { query: target } });
  const when = (at: string): string => formatTimestamp(at, timeZone);

  async function create(values: object): Promise<void> {
    const { data } = await mutateAsync({
      url: '/api/shares',
      method: 'post',
      values: { ...target, ...values },
    });
    setUrl(data.url);
  }

  const renderShare = ({ id, createdAt, expiresAt, lastOpenedAt }: Share): ReactNode => (
    <li key={id} className="page-title">
      <span>{when(createdAt)}</span>
      <Badge tone={lastOpenedAt ? 'primary' : 'grey'}>
        {lastOpenedAt ? t('shares.opened', { at: when(lastOpenedAt) }) : t('shares.notOpened')}
      </Badge>
      {Date.parse(expiresAt) > query.dataUpdatedAt ? (
        <>
          <span className="muted">{t('shares.until', { at: when(expiresAt) })}</span>
          <Button size="small" onClick={() => void send(`/api/shares/${id}`, {}, 'delete')}>
            {t('shares.withdraw')}
          </Button>
        </>
      ) : (
        <Badge tone="red">{t('shares.ended')}</Badge>
      )}
    </li>
  );
  return (
    <div className="stack">
      <FieldsForm
        owner="shares"
        fields={FIELDS}
        record={{ language: locale }}
        submitLabel={t('shares.create')}
        warnOfUnsaved={false}
        onSave={create}
      />
      {url && <CopyableLink url={url} />}
      <Loaded query={query}>{(shares) => <ul className="message-list">{shares.map(renderShare)}</ul>}</Loaded>
    </div>
  );
}

export function ShareButton({ label, target }: ShareProps): ReactNode {
  const { t } = useTranslation();
  return (
    <DialogButton label={label ?? t('shares.share')}>{() => <ShareManager target={target} />}</DialogButton>
  );
}
