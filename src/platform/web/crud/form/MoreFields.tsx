import { Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { initialValue, isEmptyValue, type AnyValues } from '@platform/domain/fields';
import { fieldLabel } from '@platform/domain/texts';
import { useRuntime } from '../../runtime';
import { FieldInputs, useIsAsked } from './FieldInputs';
import { useFormScope } from './form-scope';

interface MoreFieldsProps {
  names: readonly string[];
  title?: string;
  /** What has been typed elsewhere in the form calls for them. */
  isNeeded?: boolean;
}

/** Rare fields, folded away until one holds something other than its default. `useSubmit` unfolds one with an error. */
export function MoreFields({ names, title, isNeeded }: MoreFieldsProps): ReactNode {
  const { t } = useTranslation();
  const { owner, fields, record } = useFormScope();
  const isAsked = useIsAsked();
  const own = names.flatMap((name) => {
    const field = fields[name];
    return field && isAsked(name, field) ? { name, initial: initialValue(field) } : [];
  });
  const holdsValue = (values: AnyValues): boolean =>
    own.some(({ name, initial }) => !isEmptyValue(values[name]) && values[name] !== initial);
  const isFilled = Form.useWatch(holdsValue, { preserve: true }) ?? holdsValue(record);
  // Once open it stays so, or emptying an input would fold it under the cursor.
  const [isOpen, setOpen] = useState(false);
  if ((isFilled || isNeeded) && !isOpen) setOpen(true);
  if (own.length === 0) return null;
  return (
    <details className="form-section more-fields" open={isOpen} data-fields={names.join(' ')}>
      <summary>
        <strong>{title ?? t('form.more')}</strong>
        <span aria-hidden data-labels={own.map(({ name }) => fieldLabel(t, owner, name)).join(' · ')} />
      </summary>
      <FieldInputs names={names} />
    </details>
  );
}

/** The form's inputs, or all but `except`, with those that its module calls rare folded away. */
export function FoldedInputs({
  except = [],
  isNeeded,
}: {
  except?: readonly string[];
  isNeeded?: boolean;
}): ReactNode {
  const { owner, fields } = useFormScope();
  const { modules } = useRuntime();
  const rare = modules.flatMap(({ rareFields }) => rareFields?.[owner] ?? []);
  return (
    <>
      <FieldInputs
        names={Object.keys(fields).filter((name) => !rare.includes(name) && !except.includes(name))}
      />
      <MoreFields names={rare} isNeeded={isNeeded} />
    </>
  );
}
