import multipart from '@fastify/multipart';
import Fastify, { LogController } from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { sql } from 'kysely';
import { findActor } from '@modules/accounts/server';
import { MINUTE_MS } from '@platform/domain/dates';
import { MAX_FILE_BYTES, MAX_JSON_BYTES } from '@platform/domain/limits';
import { allResources, allSettings } from '@platform/domain/registry';
import type { Services } from '@platform/server/context';
import { mountResource } from '@platform/server/crud/routes';
import { mountUploads } from '@platform/server/files/routes';
import { guardRoutes, type Api } from '@platform/server/http/api';
import { compressResponses } from '@platform/server/http/compression';
import { sendError } from '@platform/server/http/errors';
import { parseJsonBodies } from '@platform/server/http/json-body';
import { mountMetrics } from '@platform/server/http/metrics';
import { describeApi } from '@platform/server/http/openapi';
import { servePages, type FrontEnd } from '@platform/server/http/pages';
import { echoRequestIds, requestIdOf } from '@platform/server/http/request-id';
import { secure } from '@platform/server/http/security';
import { logRefusals } from '@platform/server/http/security-log';
import { mountListPreferences } from '@platform/server/lists/routes';
import { mountMailStatus } from '@platform/server/mail/routes';
import { mountSearch } from '@platform/server/search/routes';
import { mountSettings } from '@platform/server/settings/routes';
import { mountSpreadsheets } from '@platform/server/spreadsheets/routes';
import { serverModules } from './server-modules';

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
    logger: { level: 'warn' },
    // Their query strings can hold tokens and searches.
    logController: new LogController({ disableRequestLogging: true }),
    genReqId: requestIdOf,
    bodyLimit: MAX_JSON_BYTES,
    // A client that trickles its body must not hold a connection for ever.
    requestTimeout: 5 * MINUTE_MS,
    trustProxy: services.config.trustProxy,
    frameworkErrors: sendError,
  }).withTypeProvider<ZodTypeProvider>();

  api.setErrorHandler(sendError);
  echoRequestIds(api);
  logRefusals(api);
  await mountMetrics(api, services);
  parseJsonBodies(api);
  await compressResponses(api);
  await secure(api, services.config, frontEnd);
  await api.register(multipart, { limits: { fileSize: MAX_FILE_BYTES, files: 1, fields: 10 } });
  guardRoutes(api, services, findActor);
  await describeApi(api);

  mountHealth(api);
  mountUploads(api);
  mountListPreferences(api);
  mountMailStatus(api);
  mountSearch(api);
  for (const resource of allResources()) {
    mountResource(api, resource);
    mountSpreadsheets(api, resource);
  }
  for (const settings of allSettings()) mountSettings(api, settings);
  for (const module of serverModules) module.routes?.(api);

  await frontEnd?.serveAssets(api);
  servePages(api, frontEnd);
  return api;
}
