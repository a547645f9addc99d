import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { formatTimestamp } from '@domain/dates';
import type { ChainSummary } from '@domain/verifactu/records';
import { Panel } from '@web/layout/Page';
import { alreadyShown, useSend } from '@web/providers/use-api';
import { useReader } from '@web/runtime';

export function ChainPanel({ chain }: { chain: ChainSummary }): ReactNode {
  const { t, timeZone } = useReader();
  const send = useSend();
  const { environment, issuerTaxId, length, pending, toAmend, halted, lastError } = chain;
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
            description={lastError}
            action={
              <Button onClick={() => void send('post', '/api/verifactu/resume').catch(alreadyShown)}>
                {t('verifactu.resume')}
              </Button>
            }
          />
        )}
      </div>
    </Panel>
  );
}
