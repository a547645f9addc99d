import { useState, type ReactNode } from 'react';
import { CommandButtons } from '../show/RecordButtons';
import { FormDialog } from './FormDialog';

interface DialogButtonProps {
  label: string;
  primary?: boolean;
  children: (close: () => void) => ReactNode;
}

/** A button, also offered in the palette, that opens a dialog of the same name. */
export function DialogButton({ label, primary, children }: DialogButtonProps): ReactNode {
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <CommandButtons
        commands={[{ key: label, kind: 'action', label, run: () => setOpen(true) }]}
        main={primary ? label : undefined}
      />
      {open && (
        <FormDialog title={label} onCancel={close}>
          {children(close)}
        </FormDialog>
      )}
    </>
  );
}
