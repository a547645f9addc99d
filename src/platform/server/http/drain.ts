import type { Server, ServerResponse } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

/** Under systemd's 90 seconds, after which it kills the process. */
const PATIENCE_MS = 60_000;

/**
 * Returns the function that stops listening and waits for the requests under way. Fastify's own close would
 * refuse the API calls of a page that is being rendered, and then wait on connections that are only kept alive.
 */
export function drainable(server: Server): () => Promise<void> {
  const underWay = new Set<ServerResponse>();
  server.prependListener('request', (_, response: ServerResponse) => {
    if (!server.listening) response.shouldKeepAlive = false;
    underWay.add(response);
    response.on('close', () => underWay.delete(response));
  });
  return async () => {
    server.close();
    for (const response of underWay) response.shouldKeepAlive = false;
    for (const deadline = Date.now() + PATIENCE_MS; underWay.size > 0 && Date.now() < deadline;)
      await sleep(20);
    server.closeAllConnections();
  };
}
