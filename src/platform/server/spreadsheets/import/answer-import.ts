import { PassThrough } from 'node:stream';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { AppError, forbidden } from '@platform/domain/errors';
import type { Resource } from '@platform/domain/resource';
import {
  DATE_ORDERS,
  DECIMAL_MARKS,
  ENCODINGS,
  EXISTING_CHOICES,
  PROGRESS_MEDIA_TYPE,
  type ImportEvent,
  type ImportReport,
} from '@platform/domain/spreadsheets/import-report';
import { parseWith } from '@platform/domain/validation/parse';
import { inTransaction } from '../../context';
import { emit } from '../../events';
import { readUpload } from '../../files/routes';
import { contextOf } from '../../http/api';
import { importEnded } from './import-ended';
import type { Watcher } from './import-rows';

export const IMPORT_QUERY = z.strictObject({
  dryRun: z.stringbool().default(false),
  keepRunning: z
    .stringbool()
    .default(false)
    .meta({ description: 'Go on if the connection closes, and then send the outcome as a notification' }),
});

function fromJson(text: unknown): unknown {
  try {
    return JSON.parse(String(text));
  } catch {
    return text;
  }
}

const CHOICES = z.strictObject({
  sheet: z.string().optional(),
  headerRow: z.coerce.number().int().min(0).optional(),
  mapping: z.preprocess(fromJson, z.record(z.string().regex(/^\d{1,3}$/), z.string().nullable())).optional(),
  mappingByHeader: z.preprocess(fromJson, z.record(z.string(), z.string().nullable())).optional(),
  existing: z.enum(EXISTING_CHOICES).optional(),
  options: z.preprocess(fromJson, z.record(z.string(), z.string())).optional(),
  dateOrder: z.enum(DATE_ORDERS).optional(),
  decimalMark: z.enum(DECIMAL_MARKS).optional(),
  encoding: z.enum(ENCODINGS).optional(),
});

/** In the shape of every other refusal, by `row.field`, with the whole report beside it. */
function refusalOf(report: ImportReport): object {
  const errors = report.problems.map(
    ({ row, field, code }) => [[row, field].filter(Boolean).join('.') || 'file', code] as const,
  );
  return {
    ...new AppError(400, 'import_has_problems', { errors: Object.fromEntries(errors) }).body,
    ...report,
  };
}

/** Progress travels in the answer itself, so it needs no store and works behind any number of instances. */
function streamProgress(
  reply: FastifyReply,
  run: (onProgress: Watcher['onProgress']) => Promise<ImportReport>,
): FastifyReply {
  const lines = new PassThrough();
  const send = (event: ImportEvent): void =>
    void (lines.destroyed || lines.write(`${JSON.stringify(event)}\n`));
  void run((progress) => send({ progress }))
    .then((report) => send({ report }))
    .catch((error: Error) => {
      if (!(error instanceof AppError)) reply.log.error({ stack: error.stack }, 'import failed');
      send({ error: (error instanceof AppError ? error : new AppError(500, 'unexpected_error')).body });
    })
    .finally(() => lines.end());
  // The header tells nginx to pass each line on at once.
  return reply.type(PROGRESS_MEDIA_TYPE).header('x-accel-buffering', 'no').send(lines);
}

export async function answerImport(
  request: FastifyRequest,
  reply: FastifyReply,
  resource: Resource,
): Promise<FastifyReply> {
  const ctx = contextOf(request);
  if (!ctx.actor.ability.can('import', resource.name)) throw forbidden();
  const { dryRun, keepRunning } = parseWith(IMPORT_QUERY, request.query);
  const abandoned = new AbortController();
  const signal = keepRunning && !dryRun ? undefined : abandoned.signal;
  reply.raw.once('close', () => abandoned.abort(new AppError(400, 'bad_request')));

  const { content, fields } = await readUpload(request);
  const { planImport, runImport } = await import('./import-file');
  const plan = await planImport(ctx, resource, content, parseWith(CHOICES, fields));

  async function run(onProgress?: Watcher['onProgress']): Promise<ImportReport> {
    let count: number | undefined;
    try {
      const report = await runImport(ctx, plan, dryRun, { signal, onProgress });
      if (report.committed) count = report.created + report.updated;
      return report;
    } finally {
      if (!signal && abandoned.signal.aborted)
        await inTransaction(ctx, (telling) => emit(telling, importEnded, { resource, count }));
    }
  }

  if (request.headers.accept?.includes(PROGRESS_MEDIA_TYPE)) return streamProgress(reply, run);
  const report = await run();
  return dryRun || report.committed ? reply.send(report) : reply.code(400).send(refusalOf(report));
}
