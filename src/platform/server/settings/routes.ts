import type { AnyValues } from '@platform/domain/fields';
import type { Settings } from '@platform/domain/resource';
import { inputSchema } from '@platform/domain/validation/schemas';
import type { Context } from '../context';
import { attachLabels } from '../crud/labels';
import { FILE_PARAMS, PREVIEW_QUERY, readLinkedFile } from '../files/files';
import { contextOf, parsedByHandler, type Api } from '../http/api';
import { sendAttachment } from '../http/send-attachment';
import { loadSettings, saveSettings } from './settings';

export function mountSettings(api: Api, settings: Settings): void {
  const path = `/api/settings/${settings.name}`;
  const config = { access: 'admin' } as const;
  const tags = ['settings'];
  const labelled = async (ctx: Context, values: AnyValues): Promise<AnyValues> => {
    await attachLabels(ctx, settings.fields, [values]);
    return values;
  };

  api.get(path, { config, schema: { tags, summary: 'Read the settings' } }, async (request) => {
    const ctx = contextOf(request);
    return labelled(ctx, await loadSettings(ctx, settings));
  });
  const body = parsedByHandler(inputSchema(settings.fields));
  api.patch(
    path,
    {
      config: { ...config, sessionOnly: settings.guardsAccess },
      schema: { tags, summary: 'Change the settings', body },
    },
    async (request) => {
      const ctx = contextOf(request);
      return labelled(ctx, await saveSettings(ctx, settings, request.body));
    },
  );
  api.get(
    `${path}/files/:fileId`,
    {
      config,
      schema: { tags, summary: 'Read one of their files', params: FILE_PARAMS, querystring: PREVIEW_QUERY },
    },
    async (request, reply) => {
      const ctx = contextOf(request);
      const values = await loadSettings(ctx, settings);
      return sendAttachment(
        reply,
        await readLinkedFile(ctx, settings.fields, values, request.params.fileId, request.query.width),
      );
    },
  );
}
