import type { FastifyContextConfig, FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { MINUTE_MS } from '@platform/domain/dates';
import { AppError } from '@platform/domain/errors';
import { LANGUAGE_TAGS, type Locale } from '@platform/domain/locales';
import { spend } from '../auth/throttle';
import type { BaseContext } from '../context';
import { html, type Html } from '../html';
import { translator } from '../texts';
import { guestContextOf, type Api } from './api';
import { sendError } from './errors';

const REQUESTS_PER_MINUTE = 60;

const STYLE = html`<style>
  body {
    margin: 0;
    background: #f5f6f1;
    color: #1f1f1f;
    font:
      16px/1.5 system-ui,
      sans-serif;
  }
  main {
    max-width: 680px;
    margin: 0 auto;
    padding: 24px 16px;
    overflow-wrap: anywhere;
  }
  section {
    margin: 16px 0;
    padding: 20px;
    border-radius: 12px;
    background: #fff;
  }
  h1 {
    margin: 0;
    font-size: 24px;
    line-height: 1.25;
  }
  p {
    white-space: pre-line;
  }
  table {
    width: 100%;
    border-collapse: collapse;
  }
  td {
    padding: 8px 0;
    border-bottom: 1px solid #d9dcd2;
    vertical-align: top;
  }
  td + td {
    padding-left: 16px;
    text-align: right;
    white-space: nowrap;
  }
  input,
  textarea {
    display: block;
    box-sizing: border-box;
    width: 100%;
    margin: 4px 0 12px;
    padding: 10px;
    font: inherit;
  }
  button,
  .button {
    display: inline-block;
    margin: 4px 8px 4px 0;
    padding: 12px 20px;
    border: 1px solid #566e1f;
    border-radius: 8px;
    background: #fff;
    color: inherit;
    font: inherit;
    text-decoration: none;
    cursor: pointer;
  }
  .primary {
    background: #97b450;
    font-weight: 600;
  }
  [role='alert'] {
    color: #b3261e;
  }
</style>`;

/** Counts the visit against its address, so that nobody can try links at speed. */
export async function publicContextOf(request: FastifyRequest): Promise<BaseContext> {
  const ctx = guestContextOf(request);
  await spend(ctx, [
    { key: `public pages for ${request.ip}`, max: REQUESTS_PER_MINUTE, windowMs: MINUTE_MS },
  ]);
  return ctx;
}

/** A page for someone with no account. It loads no script and links to nothing in the application. */
export function sendPublicPage(
  reply: FastifyReply,
  locale: Locale,
  title: string,
  body?: Html,
): FastifyReply {
  const page = html`<!doctype html>
    <html lang="${LANGUAGE_TAGS[locale]}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        ${STYLE}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${body}
        </main>
      </body>
    </html>`;
  return reply.type('text/html; charset=utf-8').header('x-robots-tag', 'noindex').send(page.markup);
}

/** Mounts routes under `/public` that take forms. Every refusal but the throttle's says only that the link is dead. */
export function mountPublic(api: Api, mount: (scope: Api) => void): void {
  void api.register(async (scope: Api) => {
    scope.addContentTypeParser('application/x-www-form-urlencoded', { parseAs: 'string' }, (_, body, done) =>
      done(null, Object.fromEntries(new URLSearchParams(String(body)))),
    );
    scope.setErrorHandler((error: FastifyError, request, reply) => {
      if (!(error instanceof AppError)) return sendError(error, request, reply);
      const { locale } = guestContextOf(request);
      const t = translator(locale);
      return error.status === 429
        ? sendPublicPage(reply.code(429), locale, t('errors.too_many_attempts'))
        : sendPublicPage(reply.code(404), locale, t('public.deadLink'), html`<p>${t('public.askAgain')}</p>`);
    });
    mount(scope);
  });
}

const TOKEN_PARAMS = z.object({ token: z.string() });

/** The options of a route that anyone with its link may reach. */
export const forLinkHolders = (
  summary: string,
): {
  config: FastifyContextConfig;
  schema: { tags: string[]; summary: string; params: typeof TOKEN_PARAMS };
} => ({
  config: { access: 'public' },
  schema: { tags: ['public'], summary, params: TOKEN_PARAMS },
});
