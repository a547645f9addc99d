import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';

/** A real SMTP server on loopback that keeps what it is sent. It has no mailbox at `refused.example.org`. */
export async function startSmtp(port = 0, options = {}) {
  const inbox = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ['STARTTLS'],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: ({ address }, _, done) =>
      done(address.endsWith('@refused.example.org') ? new Error('5.1.1 No such user') : undefined),
    onData(stream, session, done) {
      simpleParser(stream).then((mail) => {
        inbox.push({ ...mail, recipients: session.envelope.rcptTo.map(({ address }) => address) });
        done();
      }, done);
    },
    ...options,
  });
  server.on('error', () => {});
  await new Promise((listening) => server.listen(port, '127.0.0.1', listening));
  const bound = server.server.address().port;
  return {
    port: bound,
    url: `smtp://127.0.0.1:${bound}`,
    inbox,
    to: (address: string) => inbox.filter((mail) => mail.recipients.includes(address)),
    hangUp: () => server.connections.forEach((connection) => connection.close()),
    close: () => new Promise((closed) => server.close(closed)),
  };
}

export const linkIn = (mail) => /https?:\/\/\S+/.exec(mail.text)[0];
export const tokenIn = (mail) => new URL(linkIn(mail)).searchParams.get('token');
export const codeIn = (mail) => /^\d{8}$/m.exec(mail.text)[0];
