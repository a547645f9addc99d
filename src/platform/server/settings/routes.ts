import type { AnyValues } from '@platform/domain/fields';
import type { Settings } from '@platform/domain/resource';
import { inputSchema } from '@platform/domain/validation/schemas';
import type { Context } from '../context';
import { attachLabels } from '../crud/labels';
import { FILE_PARAMS, PREVIEW_QUERY, readLinkedFile } from '../files/files';
import { contextOf, forAdmins, parsedByHandler, type Api } from '../http/api';
import { sendAttachment } from '../http/send-attachment';
import { loadSettings, saveSettings } from './settings';

const TAG = 'settings';

export function mountSettings(api: Api, settings: Settings): void {
  const path = `/api/settings/${settings.name}`;
  const labelled = async (ctx: Context, values: AnyValues): Promise<AnyValues> => {
    await attachLabels(ctx, settings.fields, [values]);
    return values;
  };

  api.get(path, forAdmins(TAG, 'Read the settings'), async (request) => {
    const ctx = contextOf(request);
    return labelled(ctx, await loadSettings(ctx, settings));
  });
  const body = parsedByHandler(inputSchema(settings.fields));
  api.patch(
    path,
    forAdmins(TAG, 'Change the settings', { body }, { sessionOnly: settings.guardsAccess }),
    async (request) => {
      const ctx = contextOf(request);
      return labelled(ctx, await saveSettings(ctx, settings, request.body));
    },
  );
  api.get(
    `${path}/files/:fileId`,
    forAdmins(TAG, 'Read one of their files', { params: FILE_PARAMS, querystring: PREVIEW_QUERY }),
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
