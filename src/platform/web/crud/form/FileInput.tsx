import { DeleteOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileField } from '@platform/domain/fields';
import { FileChooser } from './FileChooser';
import type { ControlProps } from './control';
import { useUpload, type UploadedFile } from './use-upload';

const PICTURES = 'image/png,image/jpeg,image/webp,image/gif';
const ACCEPTED: Record<FileField['accept'], string | undefined> = {
  image: PICTURES,
  document: `application/pdf,${PICTURES}`,
  any: undefined,
};

interface FileInputProps extends ControlProps<number> {
  accept: FileField['accept'];
  knownLabel?: string;
}

/** Uploads at once. The form then holds the file's id, or NaN while it is on its way, which the field's rule refuses. */
export function FileInput({ id, accept, knownLabel, value, onChange }: FileInputProps): ReactNode {
  const { t } = useTranslation();
  const store = useUpload();
  const [uploaded, setUploaded] = useState<UploadedFile>();

  async function upload(file: File): Promise<void> {
    onChange?.(Number.NaN);
    const stored = await store(file);
    if (stored) setUploaded(stored);
    onChange?.(stored?.id ?? value ?? null);
  }

  return (
    <FileChooser
      id={id}
      accept={ACCEPTED[accept]}
      hasFile={Boolean(value)}
      busy={Number.isNaN(value)}
      onChoose={upload}
    >
      {Boolean(value) && (
        <>
          <span>{uploaded?.id === value ? uploaded?.name : knownLabel}</span>
          <Button
            type="text"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={t('form.removeFile')}
            onClick={() => onChange?.(null)}
          />
        </>
      )}
    </FileChooser>
  );
}
