import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { MODULES_IN_USE } from '@platform/domain/switches';
import { HOME } from '../navigation';
import { LinkButton } from './LinkButton';
import { Page, Panel } from './Page';

/** Stands in for every page of a module that is switched off. `title` is the key of a text. */
export function SwitchedOffPage({ title }: { title: string }): ReactNode {
  const { t } = useTranslation();
  const isAdmin = useAbility<Ability>().can('manage', ADMINISTRATION);
  return (
    <Page title={t(title)}>
      <Panel title={t('switchedOff.heading')}>
        <p>{isAdmin ? t('switchedOff.forAdmins') : t('switchedOff.forOthers')}</p>
        <LinkButton type="primary" to={isAdmin ? `/admin/${MODULES_IN_USE}` : HOME}>
          {isAdmin ? t('switchedOff.choose') : t('errorPage.home')}
        </LinkButton>
      </Panel>
    </Page>
  );
}
