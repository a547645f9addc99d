import compress from '@fastify/compress';
import type { Api } from './api';

export async function compressResponses(api: Api): Promise<void> {
  // Anything smaller fits in one packet as it is. Assets are compressed by the build.
  await api.register(compress, {
    encodings: ['gzip'],
    threshold: 1_400,
    zlibOptions: { level: 4 },
    globalDecompression: false,
    customTypes: /^(text\/html|application\/json)/,
  });
  // The plugin takes a text that starts like zlib data, such as "80" or "HK", for compressed, and only labels it so.
  api.addHook('onSend', (request, reply, _, done) => {
    if (String(reply.getHeader('content-type')).startsWith('text/plain'))
      request.headers['x-no-compression'] = 'true';
    done();
  });
}
