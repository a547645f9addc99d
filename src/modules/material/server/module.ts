import { sql } from 'kysely';
import { z } from 'zod';
import { addDays, formatDay } from '@platform/domain/dates';
import { invalid } from '@platform/domain/errors';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { sendZip } from '@platform/server/files/zip';
import { contextOf, forAccounts, idParam } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { material } from '../resource';
import { loadPictureIds } from './pictures';
import { hasExpired, pressKit } from './press-kit';
import { sharedPressKit } from './shared-press-kit';

const EXPIRY_NOTICE_DAYS = 30;

const behaviour = defineBehaviour(material, {
  async prepare(ctx, piece) {
    if (piece.materialType === 'video_link' && !piece.link) throw invalid({ link: 'required' });
    if (!piece.fileId && !piece.link && !piece.text) throw invalid({ fileId: 'text_link_or_file' });
    if (piece.materialType === 'photo' && piece.fileId && (await loadPictureIds(ctx, [piece])).size === 0)
      throw invalid({ fileId: 'not_a_picture' });
    return {};
  },

  async present(ctx, records) {
    const pictures = await loadPictureIds(ctx, records);
    const day = await today(ctx);
    return records.map((piece) => ({
      ...piece,
      hasPreview: piece.fileId !== null && pictures.has(piece.fileId),
      expired: hasExpired(piece, day),
    }));
  },

  async warnings(ctx, piece) {
    if (!piece.rightsExpireOn || !hasExpired(piece, await today(ctx))) return [];
    return [{ code: 'rights_expired', params: { date: formatDay(piece.rightsExpireOn) } }];
  },

  views: {
    expiring: async (ctx) => sql`"rightsExpireOn" <= ${addDays(await today(ctx), EXPIRY_NOTICE_DAYS)}`,
  },
});

export default {
  behaviours: [behaviour],
  listeners: [sharedPressKit],
  routes(api) {
    api.get(
      '/api/material/press-kit',
      forAccounts(material.name, 'A project’s press kit as a zip', {
        querystring: z.strictObject({ projectId: idParam }),
      }),
      async (request, reply) => sendZip(reply, await pressKit(contextOf(request), request.query.projectId)),
    );
  },
} satisfies ServerModule;
