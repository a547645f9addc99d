import { PlusOutlined } from '@ant-design/icons';
import { Can } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Resource } from '@domain/resource';
import { LinkButton } from '../../layout/LinkButton';
import type { Filters } from './use-records';

/** `presets` are filled into the form; a button that has them sits inside another page, and is not stressed. */
export function CreateButton({ resource, presets }: { resource: Resource; presets?: Filters }): ReactNode {
  const { t } = useTranslation();
  const search = presets ? `?${new URLSearchParams(presets as Record<string, string>).toString()}` : '';
  return (
    <Can I="create" a={resource.name}>
      <LinkButton
        type={presets ? 'default' : 'primary'}
        icon={<PlusOutlined aria-hidden />}
        to={`${resource.path}/create${search}`}
      >
        {t(`${resource.name}.create`)}
      </LinkButton>
    </Can>
  );
}
