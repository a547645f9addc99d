import { useCustom, useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ReadingPage } from '@modules/publishing/web';
import { formatTimestamp } from '@platform/domain/dates';
import type { ApiRecord } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { Badge } from '@platform/web/layout/Badge';
import { DataTable } from '@platform/web/layout/DataTable';
import { Markdown } from '@platform/web/layout/Markdown';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount, useReader, useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { regulations, type RegulationReader } from '../resource';

const FACTS = ['reference', 'topic', 'inForceFrom', 'inForceTo', 'link', 'fileId', 'acknowledgement'];

function Readers({ regulationId }: { regulationId: number }): ReactNode {
  const { t, timeZone } = useReader();
  const { query } = useCustom<RegulationReader[]>({
    url: `/api/regulations/${regulationId}/readers`,
    method: 'get',
  });
  const when = ({ acknowledgedAt }: RegulationReader): ReactNode =>
    acknowledgedAt ? (
      formatTimestamp(acknowledgedAt, timeZone)
    ) : (
      <Badge value="pending">{t('regulations.options.acknowledgement.pending')}</Badge>
    );
  return (
    <Loaded query={query}>
      {(readers) => (
        <Panel
          title={t('regulations.readers.title', {
            done: readers.filter(({ acknowledgedAt }) => acknowledgedAt).length,
            total: readers.length,
          })}
        >
          <DataTable
            className="lead-column"
            rows={readers}
            columns={[
              { title: t('fields.userId'), cell: ({ name }) => name },
              { title: t('regulations.readers.when'), cell: when },
            ]}
          />
        </Panel>
      )}
    </Loaded>
  );
}

/** It names the version on the screen, so that a text that has changed meanwhile is not acknowledged unseen. */
function AcknowledgeButton({
  regulation: { id, version },
}: {
  regulation: ApiRecord<typeof regulations>;
}): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const run = (): Promise<void> =>
    mutateAsync({ url: `/api/regulations/${id}/acknowledge`, method: 'post', values: { version } }).then(
      () => showSuccess(runtime, t('regulations.actions.acknowledge.done')),
      () => runtime.queryClient.invalidateQueries({ queryKey: ['data'] }),
    );
  const label = t('regulations.actions.acknowledge.label');
  return (
    <CommandButtons commands={[{ key: 'acknowledge', kind: 'action', label, run }]} main="acknowledge" />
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
      hide={['acknowledge']}
      actions={acknowledgement === 'pending' && <AcknowledgeButton regulation={regulation} />}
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
