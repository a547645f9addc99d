import { Form } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { hasPersonName, NAME_PARTS, namePartsFor, type Named } from '@platform/domain/person-name';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { FoldedInputs } from '@platform/web/crud/form/MoreFields';

/** A person's name and surnames appear once the contact is one, and follow the whole name as it is typed. */
export function ContactInputs(): ReactNode {
  const { record } = useFormScope();
  const form = Form.useFormInstance<Named>();
  const name = Form.useWatch('name', form);
  const isPerson = Form.useWatch(hasPersonName, form) ?? hasPersonName(record);
  // Its invoices need the DIR3 codes.
  const isPublicBody = (Form.useWatch('kind') ?? record.kind) === 'public_body';
  const lastName = useRef(name);

  useEffect(() => {
    if (!isPerson || !name) return;
    const values = form.getFieldsValue(true) as Named;
    const parts = namePartsFor(values, { ...values, name: lastName.current ?? name });
    // A DNI marks a person, who stays one if their country then turns out to be another.
    form.setFieldsValue({ ...parts, entityType: 'person' });
    lastName.current = name;
  }, [form, isPerson, name]);

  return <FoldedInputs except={isPerson ? [] : NAME_PARTS} isNeeded={isPublicBody} />;
}
