import { PlusOutlined } from '@ant-design/icons';
import { CreateButton as RefineCreateButton } from '@refinedev/antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import type { Filters } from './use-records';

/** `presets` are filled into the form. A button that has them sits inside another page, so it is not primary. */
export function CreateButton({ resource, presets }: { resource: Resource; presets?: Filters }): ReactNode {
  const { t } = useTranslation();
  return (
    <RefineCreateButton
      resource={resource.name}
      meta={{ query: presets }}
      type={presets ? 'default' : 'primary'}
      icon={<PlusOutlined aria-hidden />}
      // refine wraps the button in a link, which is the tab stop.
      tabIndex={-1}
    >
      {t(`${resource.name}.create`)}
    </RefineCreateButton>
  );
}
