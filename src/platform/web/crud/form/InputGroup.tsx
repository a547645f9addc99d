import { Form } from 'antd';
import type { ReactNode } from 'react';
import type { AnyValues } from '@platform/domain/fields';
import { FieldInputs } from './FieldInputs';
import { useFormScope } from './form-scope';

export function InputGroup({ title, names }: { title: string; names: readonly string[] }): ReactNode {
  return (
    <fieldset className="form-section">
      <legend>{title}</legend>
      <FieldInputs names={names} />
    </fieldset>
  );
}

/** What the form holds now. On the server, and until its first effect, that is what it opened with. */
export function useTyped<Typed>(): Partial<Typed> {
  const { record } = useFormScope();
  const typed = Form.useWatch((values: AnyValues) => values, { preserve: true });
  return (typed ?? record) as Partial<Typed>;
}
