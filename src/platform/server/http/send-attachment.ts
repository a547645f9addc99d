import attachment from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { safeFileName } from '@platform/domain/text';
import type { Attachment } from '../files/files';

export function contentDisposition(fileName: string): string {
  const name = safeFileName(fileName);
  return attachment(name, {
    fallback: name
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^\w. -]/g, '_'),
  });
}

export const sendAttachment = (reply: FastifyReply, { name, mediaType, content }: Attachment): FastifyReply =>
  reply.type(mediaType).header('content-disposition', contentDisposition(name)).send(content);
