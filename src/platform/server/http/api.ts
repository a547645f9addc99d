import type {
  FastifyBaseLogger,
  FastifyContextConfig,
  FastifyInstance,
  FastifyRequest,
  FastifySchema,
  RawReplyDefaultExpression,
  RawRequestDefaultExpression,
  RawServerDefault,
} from 'fastify';
import type { ZodTypeProvider } from 'fastify-type-provider-zod';
import { z } from 'zod';
import { AppError, forbidden, notFound } from '@platform/domain/errors';
import { MAX_ID } from '@platform/domain/limits';
import { DEFAULT_LOCALE, detectLocale } from '@platform/domain/locales';
import type { Resource } from '@platform/domain/resource';
import { isAdmin } from '@platform/domain/roles';
import { parseWith } from '@platform/domain/validation/parse';
import { requireSession } from '../auth/sessions';
import { systemContext, type Actor, type BaseContext, type Context, type Services } from '../context';
import { spendWriteQuota } from './write-quota';

export type Api = FastifyInstance<
  RawServerDefault,
  RawRequestDefaultExpression,
  RawReplyDefaultExpression,
  FastifyBaseLogger,
  ZodTypeProvider
>;

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Who may reach the route at all. Which rows they get is the store's to decide. */
    access?: 'public' | 'account' | 'admin';
    /** An API key cannot reach it. */
    sessionOnly?: boolean;
    /** An account that must still set up a second factor can reach it. */
    beforeSecondFactor?: boolean;
    /** These three are for the OpenAPI document. The route answers 201. */
    creates?: boolean;
    /** Its body is the multipart part `file`. */
    upload?: boolean;
    /** It returns a record of this resource, or a list of them. */
    returns?: Resource | [Resource];
  }
  interface FastifyInstance {
    services: Services;
  }
  interface FastifyRequest {
    actor: Actor | undefined;
  }
}

export const idParam = z.coerce.number().int().min(1).max(MAX_ID);
export const ID_PARAMS = z.object({ id: idParam });
export const yearParam = z.coerce.number().int().min(1990).max(2100);

const routeOptions =
  (base: FastifyContextConfig) =>
  <Inputs extends FastifySchema = object>(
    tag: string,
    summary: string,
    inputs?: Inputs,
    config?: FastifyContextConfig,
  ): { config: FastifyContextConfig; schema: Inputs } => ({
    config: { ...base, ...config },
    schema: { tags: [tag], summary, ...inputs } as unknown as Inputs,
  });

/** The options of a route for any account, whose handler decides the rest. */
export const forAccounts = routeOptions({ access: 'account' });
/** The same, closed to API keys. */
export const forSessions = routeOptions({ access: 'account', sessionOnly: true });
export const forAnyone = routeOptions({ access: 'public' });

export const forAdmins = routeOptions({ access: 'admin' });

const documentedOnly = new WeakSet<object>();

/** Documents an input that the handler parses itself, so that a 404 or a 403 comes before a 400. */
export function parsedByHandler(schema: z.ZodType): z.ZodType {
  const copy = schema.clone();
  documentedOnly.add(copy);
  return copy;
}

export const bearerToken = (request: FastifyRequest): string | undefined =>
  /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '')?.[1];

export function guestContextOf(request: FastifyRequest): BaseContext {
  const { actor } = request;
  const locale = detectLocale(request.headers['accept-language']) ?? actor?.language ?? DEFAULT_LOCALE;
  return { ...systemContext(request.server.services), actor, locale };
}

export function contextOf(request: FastifyRequest): Context {
  const ctx = guestContextOf(request);
  if (!ctx.actor) throw new AppError(401, 'unauthenticated');
  return ctx as Context;
}

function admit(actor: Actor, { method, routeOptions: { config } }: FastifyRequest): void {
  if (actor.needsSecondFactor && !config.beforeSecondFactor) throw new AppError(403, 'second_factor_missing');
  if (config.access === 'admin' && !isAdmin(actor.role)) throw forbidden();
  if (config.sessionOnly) requireSession(actor);
  if (actor.apiKey?.readOnly && method !== 'GET' && method !== 'HEAD')
    throw new AppError(403, 'read_only_key');
}

/** Every route must say who may reach it, and every schema is enforced with our own error codes. */
export function guardRoutes(
  api: Api,
  services: Services,
  findActor: (ctx: BaseContext, token: string) => Promise<Actor | undefined>,
): void {
  api.decorate('services', services);
  api.decorateRequest('actor', undefined);

  api.addHook('onRoute', (route) => {
    if (/^\/(api|auth|public)\//.test(route.url) && !route.config?.access)
      throw new Error(`${route.url} declares no access`);
  });

  api.addHook('onRequest', async (request, reply) => {
    const { access } = request.routeOptions.config;
    if (access) void reply.header('cache-control', 'no-store');
    if (!access || access === 'public') return;
    const token = bearerToken(request);
    request.actor = token ? await findActor(systemContext(services), token) : undefined;
    if (!request.actor) throw new AppError(401, 'unauthenticated');
    admit(request.actor, request);
    if (!request.actor.approved) await spendWriteQuota(contextOf(request), request);
  });

  api.setValidatorCompiler<z.ZodType>(({ schema, httpPart }) => (input: unknown) => {
    if (documentedOnly.has(schema)) return { value: input };
    try {
      return { value: parseWith(schema, input ?? {}) };
    } catch (error) {
      return { error: httpPart === 'params' ? notFound() : (error as AppError) };
    }
  });
}
