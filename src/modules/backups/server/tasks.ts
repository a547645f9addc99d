import { sum } from '@platform/domain/numbers';
import { isAdmin } from '@platform/domain/roles';
import type { Task } from '@platform/domain/task';
import type { Context } from '@platform/server/context';
import { isDemo } from '@platform/server/demo/demo-mark';
import { loadKeyStatus } from '@platform/server/secrets/known-keys';
import { loadOffsiteStatus, PANEL_PATH } from './offsite';

const BROKEN = ['offsiteFailing', 'secretsLost'];

/** The key is only brought up once something depends on it. */
export async function readBackupTasks(ctx: Context): Promise<Task[]> {
  if (!isAdmin(ctx.actor.role)) return [];
  const [offsite, key] = [await loadOffsiteStatus(ctx), await loadKeyStatus(ctx)];
  const keyMatters = (key.secrets > 0 || offsite !== null) && !(await isDemo(ctx));
  const counts = {
    offsiteFailing: Number(Boolean(offsite?.failure ?? offsite?.overdue)),
    secretsLost: sum(key.lost.map(({ count }) => count)),
    keyNotKept: Number(keyMatters && key.id !== null && !key.keptAt),
    keyNotSet: Number(keyMatters && key.id === null),
  };
  return Object.entries(counts)
    .filter(([, count]) => count > 0)
    .map(([name, count]) => ({
      name,
      count,
      urgency: BROKEN.includes(name) ? 'now' : 'soon',
      path: PANEL_PATH,
      text: { key: `backups.tasks.${name}`, params: {} },
    }));
}
