import swagger from '@fastify/swagger';
import type { FastifyContextConfig } from 'fastify';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { allResources } from '@platform/domain/registry';
import { version } from '../../../../package.json';
import type { Api } from './api';
import { ERROR_SCHEMA, recordSchema, requiredNames, UPLOAD_SCHEMA, type JsonSchema } from './openapi-schemas';

const named = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

function responsesOf({ creates, returns }: FastifyContextConfig): JsonSchema {
  const record = returns && named([returns].flat()[0]?.name ?? '');
  return {
    [creates ? 201 : 200]: {
      description: creates ? 'Created' : 'Done',
      ...(Array.isArray(returns) ? { type: 'array', items: record } : record),
    },
    default: { description: 'Refused', ...named('error') },
  };
}

function bodyOf({ creates, returns, upload }: FastifyContextConfig, body: unknown): JsonSchema {
  if (upload) return { consumes: ['multipart/form-data'], body: UPLOAD_SCHEMA };
  if (!creates || !returns || Array.isArray(returns)) return {};
  return { body: { ...(body as JsonSchema), required: requiredNames(returns) } };
}

/** Call before the routes are added: the document is made from them. */
export async function describeApi(api: Api): Promise<void> {
  await api.register(swagger, {
    openapi: {
      openapi: '3.1.0',
      info: { title: 'Tramoia', version },
      components: { securitySchemes: { bearer: { type: 'http', scheme: 'bearer' } } },
    },
    transform: (input) => {
      const { schema, url } = jsonSchemaTransform(input);
      const { config = {} } = input.route;
      return {
        url,
        schema: {
          ...schema,
          ...bodyOf(config, schema?.body),
          response: responsesOf(config),
          hide: !config.access || input.schema?.hide,
          security: config.access === 'public' ? [] : [{ bearer: [] }],
        },
      };
    },
    transformObject: (made) => {
      if (!('openapiObject' in made)) return made.swaggerObject;
      const records = allResources().map((resource) => [resource.name, recordSchema(resource)] as const);
      const schemas = { error: ERROR_SCHEMA, ...Object.fromEntries(records) };
      Object.assign((made.openapiObject.components ??= {}), { schemas });
      return made.openapiObject;
    },
  });
  api.get('/api/openapi.json', { config: { access: 'public' }, schema: { summary: 'This document' } }, () =>
    api.swagger(),
  );
}
