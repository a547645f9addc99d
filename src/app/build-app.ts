import multipart from '@fastify/multipart';
import Fastify from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { sql } from 'kysely';
import { MINUTE_MS } from '@platform/domain/dates';
import { MAX_FILE_BYTES, MAX_JSON_BYTES } from '@platform/domain/limits';
import { resources, settingsGroups } from './declarations';
import type { Services } from '@platform/server/context';
import { mountResource } from '@platform/server/crud/routes';
import { features } from './server-modules';
import { mountUploads } from '@platform/server/files/routes';
import { guardRoutes, type Api } from '@platform/server/http/api';
import { compressAnswers } from '@platform/server/http/compress';
import { sendError } from '@platform/server/http/errors';
import { parseJsonBodies } from '@platform/server/http/json-body';
import { describeApi } from '@platform/server/http/openapi';
import { servePages, type FrontEnd } from '@platform/server/http/pages';
import { secure } from '@platform/server/http/security';
import { mountSettings } from '@platform/server/settings/routes';

function mountHealth(api: Api): void {
  api.get(
    '/health',
    { config: { access: 'public' }, schema: { summary: 'Whether the database answers' } },
    (_, reply) =>
      api.services.db
        .selectNoFrom(sql.lit(1).as('one'))
        .execute()
        .then(
          () => reply.send({ status: 'ok' }),
          () => reply.code(503).send({ errorCode: 'database_unavailable' }),
        ),
  );
}

export async function buildApp(services: Services, frontEnd?: FrontEnd): Promise<Api> {
  const api = Fastify({
    // Requests are not logged: their query strings can hold tokens and searches.
    logger: { level: 'warn' },
    bodyLimit: MAX_JSON_BYTES,
    // A client that trickles its body must not hold a connection for ever.
    requestTimeout: 5 * MINUTE_MS,
    trustProxy: services.config.trustProxy,
    frameworkErrors: sendError,
  }).withTypeProvider<ZodTypeProvider>();

  api.setErrorHandler(sendError);
  parseJsonBodies(api);
  compressAnswers(api);
  await secure(api, services.config, frontEnd);
  await api.register(multipart, { limits: { fileSize: MAX_FILE_BYTES, files: 1, fields: 10 } });
  guardRoutes(api, services);
  await describeApi(api);

  mountHealth(api);
  mountUploads(api);
  for (const resource of resources) mountResource(api, resource);
  for (const settings of settingsGroups) mountSettings(api, settings);
  for (const feature of features) feature.routes?.(api);

  await frontEnd?.serveAssets(api);
  servePages(api, frontEnd);
  return api;
}
