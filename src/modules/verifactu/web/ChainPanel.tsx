import { useCustomMutation } from '@refinedev/core';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { invoices } from '@modules/invoices';
import { formatTimestamp } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import type { ChainSummary } from '../domain/records';
import { RecordAction } from './RecordAction';

export function ChainPanel({ chain }: { chain: ChainSummary }): ReactNode {
  const { t, timeZone } = useReader();
  const { mutate } = useCustomMutation();
  const { environment, issuerTaxId, length, pending, toAmend, halted, lastError, next } = chain;
  const time = (timestamp: string | null): string => (timestamp ? formatTimestamp(timestamp, timeZone) : '–');
  const facts = {
    length,
    pending,
    toAmend,
    lastSentAt: time(chain.lastSentAt),
    nextSendAt: time(pending > 0 && !halted ? chain.nextSendAt : null),
  };
  return (
    <Panel title={`${t(`verifactu.options.mode.${environment}`)} · ${issuerTaxId}`}>
      <div className="stack">
        <dl className="field-list verifactu-facts">
          {Object.entries(facts).map(([name, value]) => (
            <div key={name}>
              <dt>{t(`verifactu.chain.${name}`)}</dt>
              <dd className="figure">{value}</dd>
            </div>
          ))}
        </dl>
        {lastError && (
          <Alert
            type="error"
            showIcon
            message={halted ? t('verifactu.halted') : t('verifactu.retrying')}
            description={
              <div className="verifactu-records">
                <span className="verifactu-error">{lastError}</span>
                {next && (
                  <Link to={recordPath(invoices, next.invoiceId)}>
                    {t('verifactu.firstWaiting', { code: next.code })}
                  </Link>
                )}
                <div className="button-row">
                  <Button
                    onClick={() => mutate({ url: '/api/verifactu/resume', method: 'post', values: {} })}
                  >
                    {t('verifactu.resume')}
                  </Button>
                  {next && (
                    <RecordAction name="setAside" url={`/api/verifactu/records/${next.id}/set-aside`} />
                  )}
                </div>
              </div>
            }
          />
        )}
      </div>
    </Panel>
  );
}
