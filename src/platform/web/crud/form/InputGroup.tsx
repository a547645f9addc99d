import type { ReactNode } from 'react';
import { FieldInputs } from './FieldInputs';

export function InputGroup({ title, names }: { title: string; names: readonly string[] }): ReactNode {
  return (
    <fieldset className="form-section">
      <legend>{title}</legend>
      <FieldInputs names={names} />
    </fieldset>
  );
}
