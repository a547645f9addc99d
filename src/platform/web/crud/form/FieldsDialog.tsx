import type { ReactNode } from 'react';
import { FieldsForm, type FieldsFormProps } from './FieldsForm';
import { FormDialog } from './FormDialog';

interface FieldsDialogProps extends Pick<
  FieldsFormProps,
  'owner' | 'fields' | 'record' | 'onSave' | 'submitLabel' | 'children'
> {
  /** Also the text of its button, unless `submitLabel` gives another. */
  title: string;
  intro?: string | null;
  width?: number;
  onClose: () => void;
}

/** Asks for an action's input, or only for its confirmation. It closes once saved. */
export function FieldsDialog({ title, intro, width, onClose, ...form }: FieldsDialogProps): ReactNode {
  return (
    <FormDialog title={title} width={width} onCancel={onClose}>
      {intro && <p>{intro}</p>}
      <FieldsForm submitLabel={title} {...form} warnOfUnsaved={false} onSaved={onClose} onCancel={onClose} />
    </FormDialog>
  );
}
