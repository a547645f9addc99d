import type { Context } from '@platform/server/context';
import type { EndedImport } from '@platform/server/spreadsheets/import/import-ended';
import { notify } from './notify';

export async function announceImport(ctx: Context, { resource, count }: EndedImport): Promise<void> {
  notify(ctx, [ctx.actor.id], (t) => ({
    subject: t('spreadsheets.importTitle', { name: t(`${resource.name}.title`) }),
    paragraphs: [count === undefined ? t('spreadsheets.notImported') : t('spreadsheets.imported', { count })],
    link: resource.path ? { label: t('common.open'), path: resource.path } : undefined,
  }));
}
