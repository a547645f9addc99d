import { PlusOutlined } from '@ant-design/icons';
import { CanAccess } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@platform/domain/resource';
import { LinkButton } from '../../layout/LinkButton';
import type { Filters } from './use-records';

/** `presets` are filled into the form; a button that has them sits inside another page, and is not stressed. */
export function CreateButton({ resource, presets }: { resource: Resource; presets?: Filters }): ReactNode {
  const { t } = useTranslation();
  const search = presets ? `?${new URLSearchParams(presets as Record<string, string>).toString()}` : '';
  return (
    <CanAccess resource={resource.name} action="create">
      <LinkButton
        type={presets ? 'default' : 'primary'}
        icon={<PlusOutlined aria-hidden />}
        to={`${resource.path}/create${search}`}
      >
        {t(`${resource.name}.create`)}
      </LinkButton>
    </CanAccess>
  );
}
