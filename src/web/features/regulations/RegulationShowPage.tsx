import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatTimestamp } from '@domain/dates';
import type { ApiRecord } from '@domain/resource';
import { regulations, type RegulationReader } from '@domain/resources/network/regulations';
import { optionLabel } from '@domain/texts';
import { OpenRecord } from '@web/crud/show/OpenRecord';
import { FieldList } from '@web/crud/show/RecordDetails';
import { Badge } from '@web/layout/Badge';
import { Markdown } from '@web/layout/Markdown';
import { Panel } from '@web/layout/Page';
import { Loaded } from '@web/layout/States';
import { useApiQuery } from '@web/providers/use-api';
import { useAccount, useReader } from '@web/runtime';
import { ReadingPage } from '../publishing/ReadingPage';

const FACTS = ['reference', 'topic', 'inForceFrom', 'inForceTo', 'link', 'fileId', 'acknowledgement'];

function Readers({ regulationId }: { regulationId: number }): ReactNode {
  const { t, timeZone } = useReader();
  const query = useApiQuery<RegulationReader[]>(`/api/regulations/${regulationId}/readers`);
  const when = t('regulations.readers.when');
  return (
    <Loaded query={query}>
      {(readers) => (
        <Panel
          title={t('regulations.readers.title', {
            done: readers.filter(({ acknowledgedAt }) => acknowledgedAt).length,
            total: readers.length,
          })}
        >
          <table className="plain-table">
            <thead>
              <tr>
                <th>{t('fields.userId')}</th>
                <th>{when}</th>
              </tr>
            </thead>
            <tbody>
              {readers.map(({ userId, name, acknowledgedAt }) => (
                <tr key={userId}>
                  <td>{name}</td>
                  <td data-label={when}>
                    {acknowledgedAt ? (
                      formatTimestamp(acknowledgedAt, timeZone)
                    ) : (
                      <Badge value="pending">{t('regulations.options.acknowledgement.pending')}</Badge>
                    )}
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Panel>
      )}
    </Loaded>
  );
}

function Regulation({ regulation }: { regulation: ApiRecord<typeof regulations> }): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  const { status, internal, summary, acknowledgement, edition } = regulation;
  return (
    <ReadingPage
      resource={regulations}
      record={regulation}
      badge={
        <>
          {isGranted && <Badge value={status}>{optionLabel(t, regulations.name, 'status', status)}</Badge>}
          {internal && <Badge tone="teal">{t('regulations.fields.internal')}</Badge>}
        </>
      }
      hide={acknowledgement === 'pending' ? [] : ['acknowledge']}
      main={status === 'draft' ? 'publish' : 'acknowledge'}
      aside={
        <Panel>
          <FieldList
            resource={regulations}
            record={regulation}
            names={edition > 1 ? [...FACTS, 'edition'] : FACTS}
          />
        </Panel>
      }
    >
      {summary && (
        <Panel title={t('regulations.fields.summary')}>
          <Markdown>{summary}</Markdown>
        </Panel>
      )}
      {isGranted && internal && <Readers regulationId={regulation.id} />}
    </ReadingPage>
  );
}

export default function RegulationShowPage(): ReactNode {
  return (
    <OpenRecord resource={regulations}>{(regulation) => <Regulation regulation={regulation} />}</OpenRecord>
  );
}
