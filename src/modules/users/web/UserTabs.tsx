import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkTabs } from '@platform/web/layout/LinkTabs';

export function UserTabs({ id }: { id: number }): ReactNode {
  const { t } = useTranslation();
  const tabs = [
    { label: t('users.sections.account'), path: `/users/${id}` },
    { label: t('contacts.title'), path: `/users/${id}/contacts` },
    { label: t('users.employees'), path: `/users/${id}/employees` },
    { label: t('projects.title'), path: `/users/${id}/projects` },
  ];
  return <LinkTabs label={t('users.one')} tabs={tabs} />;
}
