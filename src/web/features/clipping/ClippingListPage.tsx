import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { clipping } from '@domain/resources/promotion/clipping';
import { useAddressListState } from '@web/crud/list/list-state';
import ListPage from '@web/crud/list/ListPage';
import { CommandButtons } from '@web/crud/show/RecordButtons';
import { RecordWarnings } from '@web/crud/show/RecordWarnings';
import type { Command } from '@web/crud/show/use-record-commands';
import { useDownload } from '@web/providers/use-download';

export default function ClippingListPage(): ReactNode {
  const { t } = useTranslation();
  const { filters } = useAddressListState();
  const download = useDownload();
  const dossier: Command = {
    key: 'dossier',
    kind: 'download',
    label: t('clipping.dossier.title'),
    run: () => download('/api/clipping/dossier', filters),
  };
  return (
    <ListPage
      resource={clipping}
      above={<RecordWarnings source="/api/clipping/dossier" />}
      actions={<CommandButtons commands={[dossier]} />}
    />
  );
}
