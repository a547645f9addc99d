import { DownloadOutlined } from '@ant-design/icons';
import { ExportButton } from '@refinedev/antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import { EXPORT_FORMATS, type ExportFormat } from '@platform/domain/spreadsheets/import-report';
import { usePaletteCommands } from '../../palette/page-commands';
import { useDownload } from '../../providers/use-download';
import { MenuButton } from './MenuButton';
import type { ListRequest } from './use-records';

interface ExportMenuProps extends Pick<ListRequest, 'filters' | 'sort'> {
  resource: Resource;
  inPalette?: boolean;
}

/** Downloads every row of the filter, in the list's order. The server makes the file: `useExport` leaves formulas live. */
export function ExportMenu({ resource, filters, sort, inPalette }: ExportMenuProps): ReactNode {
  const { t } = useTranslation();
  const download = useDownload();
  const [busy, setBusy] = useState(false);
  const order = sort && { _sort: sort.replace(/^-/, ''), _order: sort.startsWith('-') ? 'desc' : 'asc' };
  const title = t('spreadsheets.export');
  const nameOf = (format: ExportFormat): string => t(`spreadsheets.formats.${format}`);

  async function exportAs(format: ExportFormat): Promise<void> {
    setBusy(true);
    await download(`/api/${resource.name}/export`, { ...filters, ...order, format });
    setBusy(false);
  }

  usePaletteCommands(
    (inPalette ? EXPORT_FORMATS : []).map((format) => ({
      key: `export-${format}`,
      label: `${title}: ${nameOf(format)}`,
      run: () => exportAs(format),
    })),
  );

  const items = EXPORT_FORMATS.map((key) => ({ key, label: nameOf(key), onClick: () => void exportAs(key) }));
  return (
    <MenuButton
      as={ExportButton}
      menu={{ items }}
      className="file-button"
      icon={<DownloadOutlined aria-hidden />}
      loading={busy}
    >
      {title}
    </MenuButton>
  );
}
