import type { FastifyRequest } from 'fastify';
import { AppError } from '@platform/domain/errors';
import { safeFileName } from '@platform/domain/text';
import { contextOf, forAccounts, type Api } from '../http/api';
import { inspectFile } from './file-types';
import { storeFile } from './files';
import { spendUploadQuota } from './upload-quota';

export interface Upload {
  name: string;
  content: Buffer;
  /** The text parts that came before the file. */
  fields: Record<string, string>;
}

/** The multipart part named `file`, whole but unchecked. Every route that takes a file reads it here. */
export async function readUpload(request: FastifyRequest): Promise<Upload> {
  try {
    const part = request.isMultipart() ? await request.file() : undefined;
    if (part?.fieldname !== 'file') throw new AppError(400, 'file_missing');
    const content = await part.toBuffer();
    // `toBuffer` misses the limit when it falls between two chunks, and then returns the file cut short.
    if (part.file.truncated) throw new request.server.multipartErrors.RequestFileTooLargeError();
    const texts = Object.values(part.fields)
      .flat()
      .flatMap((each) => (each?.type === 'field' ? [[each.fieldname, String(each.value)] as const] : []));
    return { name: safeFileName(part.filename.normalize()), content, fields: Object.fromEntries(texts) };
  } catch (error) {
    // The parser reports a malformed or cut body with plain errors, which would count as ours.
    throw error instanceof AppError || (error instanceof Error && 'statusCode' in error)
      ? error
      : new AppError(400, 'bad_request');
  }
}

export function mountUploads(api: Api): void {
  api.post(
    '/api/files',
    forAccounts(
      'files',
      'Upload the multipart part `file`, to put its id in a record',
      {},
      { creates: true, upload: true },
    ),
    async (request, reply) => {
      const { name, content } = await readUpload(request);
      const ctx = contextOf(request);
      await spendUploadQuota(ctx, content.length);
      const mediaType = await inspectFile(name, content);
      const id = await storeFile(ctx, { name, mediaType, content });
      return reply.code(201).send({ id, name, mediaType, size: content.length });
    },
  );
}
