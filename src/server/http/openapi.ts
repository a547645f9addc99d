import swagger from '@fastify/swagger';
import { jsonSchemaTransform } from 'fastify-type-provider-zod';
import { version } from '../../../package.json';
import type { Api } from './api';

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
      const access = input.route.config?.access;
      return {
        url,
        schema: { ...schema, hide: !access, security: access === 'public' ? [] : [{ bearer: [] }] },
      };
    },
  });
  api.get('/api/openapi.json', { config: { access: 'public' }, schema: { summary: 'This document' } }, () =>
    api.swagger(),
  );
}
