import './quick-create.css';
import { useAbility } from '@casl/react';
import { useCreate } from '@refinedev/core';
import { Modal } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { writableFields, type Ability } from '@platform/domain/ability';
import { filterFields } from '@platform/domain/fields';
import type { ApiRecord } from '@platform/domain/resource';
import { FieldsForm } from './FieldsForm';
import type { QuickCreateDialogProps } from './quick-create-context';

/** These can wait for the record's own page; a reference would open a dialog over this one. */
const LEFT_FOR_LATER = ['rows', 'file', 'longText', 'markdown', 'reference'];

/** Creates what a picker did not find, over the form that needs it, so that nothing typed there is lost. */
export default function QuickCreateDialog({ resource, presets, onClose }: QuickCreateDialogProps): ReactNode {
  const { t } = useTranslation();
  const { mutateAsync: create } = useCreate<ApiRecord>({
    resource: resource.name,
    successNotification: false,
  });
  const writable = writableFields(useAbility<Ability>(), 'create', resource);
  return (
    <Modal
      open
      className="quick-create"
      width={760}
      title={t(`${resource.name}.create`)}
      footer={null}
      maskClosable={false}
      onCancel={() => onClose()}
    >
      <FieldsForm
        owner={resource.name}
        fields={filterFields(writable, ({ kind }) => !LEFT_FOR_LATER.includes(kind))}
        record={presets}
        folds
        warnOfUnsaved={false}
        onSave={async (values) => (await create({ values })).data}
        onSaved={(saved) => onClose(saved as ApiRecord)}
        onCancel={() => onClose()}
      />
    </Modal>
  );
}
