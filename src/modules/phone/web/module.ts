import type { WebModule } from '@platform/web/module';
import { reloadOnChunkError } from '@platform/web/shell/reload-guard';
import { DEVICE_PATH, OFFLINE_PATH } from '../domain/paths';
import { LazyNotices } from './LazyNotices';
import { canHaveWorker } from './use-worker';
import './phone.css';

export default {
  routes: [{ name: 'device', path: DEVICE_PATH, load: () => import('./DevicePage') }],
  bareRoutes: [{ name: 'offline', path: OFFLINE_PATH, load: () => import('./OfflinePage') }],
  userMenu: [{ text: 'phone.title', path: DEVICE_PATH }],
  notices: LazyNotices,
  async beforeLogout(i18n) {
    if (!canHaveWorker() || !(await navigator.serviceWorker.getRegistration())?.active) return true;
    return (await import('./device/ownership').catch(reloadOnChunkError)).leaveDevice(i18n);
  },
} satisfies WebModule;
