import { UploadOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

interface FileChooserProps {
  id?: string;
  accept?: string;
  hasFile: boolean;
  busy?: boolean;
  onChoose: (file: File) => unknown;
  /** Beside the button, such as the file's name. */
  children?: ReactNode;
}

/** A button in place of the browser's own file input, whose text is in the browser's language. */
export function FileChooser({ id, accept, hasFile, busy, onChoose, children }: FileChooserProps): ReactNode {
  const { t } = useTranslation();
  const input = useRef<HTMLInputElement>(null);
  return (
    <div className="file-input">
      <input
        ref={input}
        id={id}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          if (target.files?.[0]) onChoose(target.files[0]);
          target.value = '';
        }}
      />
      <Button icon={<UploadOutlined aria-hidden />} loading={busy} onClick={() => input.current?.click()}>
        {hasFile ? t('form.replaceFile') : t('form.chooseFile')}
      </Button>
      {children}
    </div>
  );
}
