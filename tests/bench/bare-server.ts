/** The baseline: node:http answering fixed bytes. It is forked, and told what to answer. */
import { createServer } from 'node:http';

let answer = { status: 200, body: Buffer.alloc(0) };

const server = createServer((request, response) => {
  request.resume().on('end', () => {
    const headers = {
      'content-type': 'application/json; charset=utf-8',
      'content-length': answer.body.length,
    };
    response.writeHead(answer.status, headers).end(answer.body);
  });
});

process.on('message', ({ status, body }) => {
  answer = { status, body: Buffer.from(body) };
  process.send(server.address().port);
});
process.on('disconnect', () => process.exit());
server.listen(0, '127.0.0.1', () => process.send('listening'));
