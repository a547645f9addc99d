import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { buffer } from 'node:stream/consumers';

/**
 * Stands between a browser and the server, as a phone's network does. Unlike `page.route`, it also stands before
 * the service worker. Without `signal` it drops every request; `loses` picks answers to drop, and `rewrite` changes texts.
 */
export async function startMast(installation) {
  const mast = { url: '', signal: true, loses: () => false, rewrite: undefined, lost: 0 };
  const server = createServer((request, response) => {
    if (!mast.signal) return request.socket.destroy();
    const { method, url } = request;
    const headers = { ...request.headers, 'accept-encoding': 'identity', 'if-none-match': '""' };
    const onward = forward(installation.url + url, { method, headers }, async (answer) => {
      const body = await buffer(answer);
      if (mast.loses(request)) return void ((mast.lost += 1), request.socket.destroy());
      const isText = /text|javascript/.test(answer.headers['content-type']);
      delete answer.headers['content-length'];
      response
        .writeHead(answer.statusCode, answer.headers)
        .end(isText && mast.rewrite ? mast.rewrite(String(body)) : body);
    });
    request.pipe(onward).on('error', () => request.socket.destroy());
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  mast.url = `http://127.0.0.1:${server.address().port}`;
  return Object.assign(mast, { close: () => server.close().closeAllConnections() });
}
