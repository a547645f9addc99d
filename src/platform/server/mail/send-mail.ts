import { mkdir, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from '../config';
import type { MailBody } from './queue-mail';

const SMTP_TIMEOUT_MS = 20_000;

export interface OutgoingMail extends MailBody {
  id: number;
  to: string;
  subject: string;
}

/** Hands the mail to the SMTP server or, where none is set, writes it to `DATA_DIR/mail`. */
export async function sendMail(config: Config, { id, ...mail }: OutgoingMail): Promise<void> {
  const { createTransport } = await import('nodemailer');
  const message = { ...mail, from: config.mailFrom, disableFileAccess: true, disableUrlAccess: true };
  if (config.smtpUrl) {
    const timeouts = {
      connectionTimeout: SMTP_TIMEOUT_MS,
      greetingTimeout: SMTP_TIMEOUT_MS,
      socketTimeout: SMTP_TIMEOUT_MS,
    };
    await createTransport({ url: config.smtpUrl, ...timeouts }).sendMail(message);
    return;
  }
  const written = await createTransport({ streamTransport: true, buffer: true, newline: 'windows' }).sendMail(
    message,
  );
  const folder = join(config.dataDir, 'mail');
  const path = join(folder, `${String(id).padStart(8, '0')}.eml`);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  // Renamed into place, so that whoever watches the folder never reads half a mail.
  await writeFile(`${path}.tmp`, written.message as Buffer, { mode: 0o600 });
  await rename(`${path}.tmp`, path);
}
