import type { ReactNode } from 'react';
import { FileChooser } from './FileChooser';

interface LocalFileInputProps {
  id?: string;
  accept?: string;
  value?: File;
  onChange?: (file: File) => void;
}

/** Unlike `FileInput` it uploads nothing: the form holds the file, and sends it where it belongs. */
export function LocalFileInput({ id, accept, value, onChange }: LocalFileInputProps): ReactNode {
  return (
    <FileChooser id={id} accept={accept} hasFile={Boolean(value)} onChoose={(file) => onChange?.(file)}>
      {value && <span>{value.name}</span>}
    </FileChooser>
  );
}
