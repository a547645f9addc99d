import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiRecord } from '@platform/domain/resource';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import type { Command } from '@platform/web/crud/show/use-record-commands';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useSend } from '@platform/web/providers/use-send';
import type { ContractText } from '../domain/contract-text';
import { contracts } from '../resource';

/** The whole text is on the page, as a PDF is hard to read on a phone. */
export function SigningPanel({ contract }: { contract: ApiRecord<typeof contracts> }): ReactNode {
  const { t } = useTranslation();
  const send = useSend();
  const source = sourceOf(contracts.name, contract);
  const { query } = useCustom<ContractText>({ url: `${source}/text`, method: 'get' });
  const accept = (textHash: string): Command => ({
    key: 'accept',
    kind: 'action',
    label: t('contracts.actions.accept.label'),
    async run() {
      // It was refused, so show what it says now.
      if (!(await send(`${source}/accept`, { version: contract.version, textHash }))) await query.refetch();
    },
  });
  return (
    <Panel title={t('contracts.readAndAccept')}>
      <Loaded query={query}>
        {({ terms, paragraphs, hash }) => (
          <div className="stack">
            <dl className="field-list">
              {terms.map(([label, value]) => (
                <div key={label} className={value.length > 40 ? 'field-wide' : undefined}>
                  <dt>{label}</dt>
                  <dd>{value}</dd>
                </div>
              ))}
            </dl>
            <div className="paragraphs">{paragraphs.join('\n\n')}</div>
            <p className="muted">{t('contracts.simpleSignature')}</p>
            <div className="button-row">
              <CommandButtons commands={[accept(hash)]} main="accept" />
            </div>
          </div>
        )}
      </Loaded>
    </Panel>
  );
}
