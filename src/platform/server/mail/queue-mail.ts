import { randomUUID } from 'node:crypto';
import { LANGUAGE_TAGS, localePrefix, type Locale } from '@platform/domain/locales';
import { organisation } from '@platform/domain/organisation';
import type { Resource } from '@platform/domain/resource';
import type { BaseContext } from '../context';
import type { Attachment } from '../files/files';
import { escapeHtml } from '../html';
import { loadSettings } from '../settings/settings';
import { DISMISSED } from './mail-status';

/** Every text is plain, and already in the recipient's language. */
export interface Mail {
  to: string;
  locale: Locale;
  subject: string;
  paragraphs: string[];
  /** Shown large, after the paragraphs. */
  code?: string;
  /** A button to a page of the application, or to one under `/public`. */
  link?: { label: string; path: string };
  attachments?: Attachment[];
  /** The record whose page shows how the mail fared. The mail replaces those about it that failed. */
  about?: { resource: Resource; id: number };
}

/** The outbox's `body`, as nodemailer takes it. */
export interface MailBody {
  /** Fixed when queued, so that a copy sent after a lost reply is known for the same message. */
  messageId?: string;
  text: string;
  html: string;
  replyTo?: string;
  attachments: { filename: string; contentType: string; content: string; encoding: 'base64' }[];
}

const BUTTON =
  'display:inline-block;padding:12px 20px;border-radius:8px;background:#97b450;color:#1f1f1f;font-weight:600;text-decoration:none';

function toHtml({ locale, paragraphs, code, link }: Mail, url: string, sender: string): string {
  return [
    `<div lang="${LANGUAGE_TAGS[locale]}" style="max-width:560px;font:16px/1.5 system-ui,sans-serif;color:#1f1f1f">`,
    ...paragraphs.map((paragraph) => `<p style="white-space:pre-line">${escapeHtml(paragraph)}</p>`),
    code ? `<p style="font-size:28px;font-weight:600;letter-spacing:4px">${escapeHtml(code)}</p>` : '',
    link ? `<p><a href="${escapeHtml(url)}" style="${BUTTON}">${escapeHtml(link.label)}</a></p>` : '',
    `<p style="color:#595959">${escapeHtml(sender)}</p></div>`,
  ].join('');
}

/** Written in the caller's transaction, so a mail goes out only if what it tells of was saved. */
export async function queueMail(ctx: BaseContext, mail: Mail): Promise<void> {
  const { name, email } = await loadSettings(ctx, organisation);
  const sender = name ?? 'Tramoia';
  const path = mail.link?.path ?? '';
  const url = ctx.config.publicUrl + (path.startsWith('/public/') ? '' : localePrefix(mail.locale)) + path;
  const body: MailBody = {
    messageId: `<${randomUUID()}@${new URL(ctx.config.publicUrl).hostname}>`,
    text: [...mail.paragraphs, mail.code, mail.link && `${mail.link.label}:\n${url}`, sender]
      .filter(Boolean)
      .join('\n\n'),
    html: toHtml(mail, url, sender),
    replyTo: email ?? undefined,
    attachments: (mail.attachments ?? []).map((file) => ({
      filename: file.name,
      contentType: file.mediaType,
      content: file.content.toString('base64'),
      encoding: 'base64',
    })),
  };
  const now = ctx.now.toISOString();
  const about = mail.about && { resource: mail.about.resource.name, recordId: mail.about.id };
  if (about)
    await ctx.db
      .updateTable('outbox')
      .set(DISMISSED)
      .where((row) => row.and({ ...about, status: 'failed' }))
      .execute();
  await ctx.db
    .insertInto('outbox')
    .values({
      ...about,
      recipient: mail.to,
      subject: mail.subject,
      body: JSON.stringify(body),
      status: 'pending',
      attempts: 0,
      nextAttemptAt: now,
      createdAt: now,
    })
    .execute();
}
