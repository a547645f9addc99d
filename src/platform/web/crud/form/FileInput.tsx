import { DeleteOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { FileField } from '@platform/domain/fields';
import { MAX_FILE_BYTES } from '@platform/domain/limits';
import { alreadyShown } from '../../providers/use-api';
import { useRuntime } from '../../runtime';
import { showError } from '../../shell/popup';
import type { ControlProps } from './control';
import { FileChooser } from './FileChooser';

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
  const runtime = useRuntime();
  const [uploaded, setUploaded] = useState<{ id: number; name: string }>();

  async function upload(file: File): Promise<void> {
    if (file.size > MAX_FILE_BYTES) {
      showError(runtime, { message: t('errors.file_too_large', { max: MAX_FILE_BYTES / 1024 / 1024 }) });
      return;
    }
    const body = new FormData();
    body.append('file', file);
    onChange?.(Number.NaN);
    const answer = await runtime.http
      .post<{ id: number; name: string }>('/api/files', body)
      .catch(alreadyShown);
    if (answer) setUploaded(answer.data);
    onChange?.(answer?.data.id ?? value ?? null);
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
