import type { Readable } from 'node:stream';
import { users } from '@modules/users';
import { formatDay, HOUR_MS } from '@platform/domain/dates';
import { linksIn, type AnyValues, type Fields } from '@platform/domain/fields';
import { allResources } from '@platform/domain/registry';
import type { Labelled } from '@platform/domain/resource';
import { safeFileName } from '@platform/domain/text';
import { recordAudit } from '@platform/server/audit';
import { spend } from '@platform/server/auth/throttle';
import type { Context } from '@platform/server/context';
import { emit } from '@platform/server/events';
import { loadFile } from '@platform/server/files/files';
import { zipStream, type ZipEntry } from '@platform/server/files/zip';
import { today } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { ownDataRequested } from './events';
import { loadOwnRecords } from './own-records';
import { loadLowerRows } from './own-rows';
import { readProfile } from './profile';

const DOWNLOADS_PER_HOUR = 5;
/** Even in three-byte letters, a name this long stays under the 255 bytes that file systems allow. */
const NAME_LENGTH = 70;

interface Part {
  name: string;
  title: string;
  content: unknown;
  files: ZipEntry[];
}

/** Each name opens with the id by which the records point at the file, which also keeps names apart. */
function filesOf(ctx: Context, fields: Fields, records: AnyValues[]): ZipEntry[] {
  return records
    .flatMap((record) => linksIn(fields, record))
    .filter(({ field }) => field.kind === 'file')
    .map(({ id, name, holder }) => {
      const fileName = [...((holder as Labelled).labels?.[name] ?? '')].slice(-NAME_LENGTH).join('');
      return {
        path: `files/${id}-${safeFileName(fileName)}`,
        read: async () => (await loadFile(ctx, id)).content,
      };
    });
}

async function loadParts(ctx: Context): Promise<Part[]> {
  const t = translator(ctx.locale);
  const profile = await readProfile(ctx);
  const parts: Part[] = [
    {
      name: 'profile',
      title: t('profile.title'),
      content: profile,
      files: filesOf(ctx, users.fields, [profile]),
    },
  ];
  for (const resource of allResources()) {
    const { name, fields } = resource;
    const records = await loadOwnRecords(ctx, resource);
    if (records.length > 0)
      parts.push({ name, title: t(`${name}.title`), content: records, files: filesOf(ctx, fields, records) });
  }
  for (const { name, content } of [
    ...(await loadLowerRows(ctx)),
    ...(await emit(ctx, ownDataRequested, undefined)),
  ])
    if (content.length > 0)
      parts.push({ name, title: t([`ownData.${name}`, `${name}.title`]), content, files: [] });
  return parts;
}

const textEntry = (path: string, text: string): ZipEntry => ({ path, read: async () => Buffer.from(text) });

export async function ownData(ctx: Context): Promise<{ name: string; zip: Readable }> {
  await spend(ctx, [{ key: `own data of ${ctx.actor.id}`, max: DOWNLOADS_PER_HOUR, windowMs: HOUR_MS }]);
  const t = translator(ctx.locale);
  const day = await today(ctx);
  const parts = await loadParts(ctx);
  await recordAudit(ctx, users.name, 'own-data', { id: ctx.actor.id, label: ctx.actor.name });

  const index = [
    `${t('settings.ownData.title')} · ${ctx.actor.name} · ${formatDay(day)}`,
    t('settings.ownData.guide'),
    parts.map(({ name, title }) => `${name}.json: ${title}`).join('\r\n'),
  ].join('\r\n\r\n');
  const files = new Map(parts.flatMap((part) => part.files).map((file) => [file.path, file]));
  const entries = [
    textEntry(`${t('settings.ownData.guideName')}.txt`, `\ufeff${index}\r\n`),
    ...parts.map(({ name, content }) => textEntry(`${name}.json`, JSON.stringify(content, null, 2))),
    ...files.values(),
  ];
  return { name: `${t('settings.ownData.title')} ${day}.zip`, zip: zipStream(entries, ctx.now) };
}
