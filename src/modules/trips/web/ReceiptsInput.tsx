import { CameraOutlined, DeleteOutlined, PaperClipOutlined } from '@ant-design/icons';
import { Button, Form } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Labelled } from '@platform/domain/resource';
import { useUpload } from '@platform/web/crud/form/use-upload';

type Receipt = { fileId: number } & Labelled;

interface PickerProps {
  value?: Receipt[];
  onChange?: (receipts: Receipt[]) => void;
  onBusy: (busy: boolean) => void;
}

const PICTURES = 'image/jpeg,image/png,image/webp';

function ReceiptPicker({ value = [], onChange, onBusy }: PickerProps): ReactNode {
  const { t } = useTranslation();
  const store = useUpload();
  const camera = useRef<HTMLInputElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);

  async function upload(file: File): Promise<Receipt[]> {
    const stored = await store(file);
    return stored ? [{ fileId: stored.id, labels: { fileId: stored.name } }] : [];
  }

  async function add(input: HTMLInputElement): Promise<void> {
    const files = [...(input.files ?? [])];
    input.value = '';
    setBusy(true);
    onBusy(true);
    const added = (await Promise.all(files.map(upload))).flat();
    setBusy(false);
    onBusy(false);
    onChange?.([...value, ...added]);
  }

  const inputProps = {
    type: 'file',
    hidden: true,
    onChange: ({ target }: { target: HTMLInputElement }) => void add(target),
  };
  return (
    <>
      <div className="button-row">
        <input {...inputProps} ref={camera} accept={PICTURES} capture="environment" />
        <input {...inputProps} ref={chooser} accept={`application/pdf,${PICTURES}`} multiple />
        <Button
          icon={<CameraOutlined aria-hidden />}
          loading={isBusy}
          onClick={() => camera.current?.click()}
        >
          {t('trips.takePhoto')}
        </Button>
        <Button
          icon={<PaperClipOutlined aria-hidden />}
          loading={isBusy}
          onClick={() => chooser.current?.click()}
        >
          {t('form.chooseFile')}
        </Button>
      </div>
      {value.map(({ fileId, labels }) => (
        <div key={fileId} className="file-input">
          <span>{labels?.fileId}</span>
          <Button
            type="text"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={`${t('form.removeFile')}: ${labels?.fileId ?? ''}`}
            disabled={isBusy}
            onClick={() => onChange?.(value.filter((receipt) => receipt.fileId !== fileId))}
          />
        </div>
      ))}
    </>
  );
}

/** On a phone the first button opens the camera. The form cannot be sent while a photo is still on its way. */
export function ReceiptsInput(): ReactNode {
  const { t } = useTranslation();
  const isUploading = useRef(false);
  const validator = (): Promise<void> =>
    isUploading.current ? Promise.reject(new Error(t('form.uploading'))) : Promise.resolve();
  return (
    <fieldset className="form-section">
      <legend>{t('trips.fields.receipts')}</legend>
      <Form.Item name="receipts" rules={[{ validator }]}>
        <ReceiptPicker onBusy={(busy) => (isUploading.current = busy)} />
      </Form.Item>
    </fieldset>
  );
}
