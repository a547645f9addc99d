import type { FastifyReply } from 'fastify';
import { safeFileName } from '@platform/domain/text';
import type { Attachment } from '../files/files';

/** RFC 6266: an ASCII name for old clients, and the real one percent-encoded. */
export function contentDisposition(fileName: string): string {
  const name = safeFileName(fileName);
  const ascii = name
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[^\w. -]/g, '_');
  const encoded = encodeURIComponent(name).replace(/['()]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`;
}

export const sendAttachment = (reply: FastifyReply, { name, mediaType, content }: Attachment): FastifyReply =>
  reply.type(mediaType).header('content-disposition', contentDisposition(name)).send(content);
