import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface LocalFileInputProps {
  id?: string;
  accept?: string;
  value?: File;
  onChange?: (file: File) => void;
}

/** Unlike `FileInput` it uploads nothing: the form holds the file, and sends it where it belongs. */
export function LocalFileInput({ id, accept, value, onChange }: LocalFileInputProps): ReactNode {
  const { t } = useTranslation();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <div className="file-input">
      <input
        ref={chooser}
        id={id}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onChange?.(target.files[0]);
          target.value = '';
        }}
      />
      <Button icon={<UploadOutlined aria-hidden />} onClick={() => chooser.current?.click()}>
        {value ? t('form.replaceFile') : t('form.chooseFile')}
      </Button>
      {value && <span>{value.name}</span>}
    </div>
  );
}
