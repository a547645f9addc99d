import type { WebModule } from '@platform/web/module';
import { guidePath, HELP_PATH } from '../domain/guide';
import { HelpButton } from './HelpButton';

export default {
  routes: [
    { name: 'help', path: HELP_PATH, load: () => import('./HelpPage') },
    { name: 'help-guide', path: guidePath(':name'), load: () => import('./GuidePage') },
  ],
  userMenu: [{ text: 'help.title', path: HELP_PATH }],
  topBar: HelpButton,
} satisfies WebModule;
