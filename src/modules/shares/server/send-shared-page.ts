import type { FastifyReply } from 'fastify';
import { organisation } from '@platform/domain/organisation';
import { html } from '@platform/server/html';
import { sendPublicPage } from '@platform/server/http/public-page';
import { loadSettings } from '@platform/server/settings/settings';
import { translator } from '@platform/server/texts';
import { openShare } from './shares';

export async function sendSharedPage(
  reply: FastifyReply,
  { ctx, target, share }: Awaited<ReturnType<typeof openShare>>,
  token: string,
  problem?: string,
): Promise<FastifyReply> {
  const { title, body } = await target.page(ctx, share.recordId, token);
  const { name, email, phone } = await loadSettings(ctx, organisation);
  const download = html`<a class="button" href="/public/${token}/file"
    >${translator(ctx.locale)('shares.download')}</a
  >`;
  const alert = problem && html`<p role="alert">${problem}</p>`;
  return sendPublicPage(
    reply,
    ctx.locale,
    title,
    html`<p>${name}</p>
      ${alert}${download}${body}
      <p>${[email, phone].filter(Boolean).join(' · ')}</p>`,
  );
}
