import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import type { ImportPreset } from '@platform/domain/spreadsheets/import-report';
import { usePaletteCommands } from '../../palette/page-commands';

const ImportDialog = lazy(() => import('./import/ImportDialog'));

export function ImportButton({ resource, preset }: { resource: Resource; preset?: ImportPreset }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const label = preset?.title ?? t('spreadsheets.import');
  usePaletteCommands([{ key: preset?.title ?? 'import', label, run: () => setOpen(true) }]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <>
      <Button
        className="file-button"
        aria-label={preset?.title}
        ref={button}
        icon={<UploadOutlined aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {t('spreadsheets.import')}
      </Button>
      {open && (
        <Suspense>
          <ImportDialog resource={resource} preset={preset} onClose={close} />
        </Suspense>
      )}
    </>
  );
}
