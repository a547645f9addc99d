import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { lazy, Suspense, useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import { usePaletteCommands } from '../../palette/page-commands';

const ImportDialog = lazy(() => import('./import/ImportDialog'));

export function ImportButton({ resource }: { resource: Resource }): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  usePaletteCommands([{ key: 'import', label: t('spreadsheets.import'), run: () => setOpen(true) }]);

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  return (
    <>
      <Button
        className="file-button"
        ref={button}
        icon={<UploadOutlined aria-hidden />}
        onClick={() => setOpen(true)}
      >
        {t('spreadsheets.import')}
      </Button>
      {open && (
        <Suspense>
          <ImportDialog resource={resource} onClose={close} />
        </Suspense>
      )}
    </>
  );
}
