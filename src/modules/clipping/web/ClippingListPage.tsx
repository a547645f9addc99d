import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useAddressListState } from '@platform/web/crud/list/list-state';
import ListPage from '@platform/web/crud/list/ListPage';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { clipping } from '../resource';

export default function ClippingListPage(): ReactNode {
  const { t } = useTranslation();
  const { filters } = useAddressListState();

  return (
    <ListPage
      resource={clipping}
      above={<RecordWarnings source="/api/clipping/dossier" />}
      actions={<DownloadButtons files={[[t('clipping.dossier.title'), '/api/clipping/dossier', filters]]} />}
    />
  );
}
