import { SettingOutlined } from '@ant-design/icons';
import { ADMINISTRATION, type Ability } from '@platform/domain/ability';
import { MODULES_IN_USE } from '@platform/domain/switches';
import type { WebModule } from '@platform/web/module';

const allowed = (ability: Ability): boolean => ability.can('manage', ADMINISTRATION);

export default {
  routes: [
    { name: 'admin', path: '/admin', allowed, load: () => import('./AdminSettingsPage') },
    { name: 'admin-settings', path: '/admin/:group', allowed, load: () => import('./AdminSettingsPage') },
  ],
  adminSections: [
    { name: MODULES_IN_USE, load: () => import('./ModulesInUsePage') },
    { name: 'approvals', load: () => import('./ApprovalsPage') },
    { name: 'audit', load: () => import('./AuditPage') },
    { name: 'outbox', load: () => import('./OutboxPage') },
  ],
  icons: { admin: SettingOutlined },
} satisfies WebModule;
