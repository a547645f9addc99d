import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import ListPage from '@platform/web/crud/list/ListPage';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import type { Command } from '@platform/web/crud/show/use-record-commands';
import { useDownload } from '@platform/web/providers/use-download';
import { clipping } from '../resource';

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
