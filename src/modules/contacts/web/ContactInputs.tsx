import { Form } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { hasPersonName, NAME_PARTS, namePartsFor, type Named } from '@platform/domain/person-name';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { useFormScope } from '@platform/web/crud/form/form-scope';

/** A person's name and surnames appear once the contact is one, and follow the whole name as it is typed. */
export function ContactInputs(): ReactNode {
  const { fields, record } = useFormScope();
  const form = Form.useFormInstance<Named>();
  const name = Form.useWatch('name', form);
  const isPerson = Form.useWatch(hasPersonName, form) ?? hasPersonName(record);
  const lastName = useRef(name);

  useEffect(() => {
    if (!isPerson || !name) return;
    const values = form.getFieldsValue(true) as Named;
    const parts = namePartsFor(values, { ...values, name: lastName.current ?? name });
    // A DNI marks a person, who stays one if their country then turns out to be another.
    form.setFieldsValue({ ...parts, entityType: 'person' });
    lastName.current = name;
  }, [form, isPerson, name]);

  const hidden: readonly string[] = isPerson ? [] : NAME_PARTS;
  return <FieldInputs names={Object.keys(fields).filter((field) => !hidden.includes(field))} />;
}
