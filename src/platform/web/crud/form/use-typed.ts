import { Form } from 'antd';
import type { AnyValues } from '@platform/domain/fields';
import { useFormScope } from './form-scope';

/** What the form holds now. On the server, and until its first effect, that is what it opened with. */
export function useTyped<Typed>(): Partial<Typed> {
  const { record } = useFormScope();
  const typed = Form.useWatch((values: AnyValues) => values, { preserve: true });
  return (typed ?? record) as Partial<Typed>;
}

/** The same for one field, so that typing in another renders nothing again. */
export function useTypedField<Value>(name: string): Value | null | undefined {
  const watched = Form.useWatch<Value | null | undefined>(name, { preserve: true });
  const { record } = useFormScope();
  return watched === undefined ? (record[name] as Value | undefined) : watched;
}
