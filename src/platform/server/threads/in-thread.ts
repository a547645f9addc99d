import { createRequire } from 'node:module';
import { availableParallelism } from 'node:os';
import { pathToFileURL } from 'node:url';
import type { TransferListItem } from 'node:worker_threads';
import Tinypool, { type Options } from 'tinypool';
import { MINUTE_MS } from '@platform/domain/dates';
import type * as tasks from './tasks';

type Tasks = typeof tasks;
type Result<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;

/** The build puts `tasks.js` beside every other chunk. The tests and `npm run dev` run the source, through tsx. */
function entryPoint(): Options {
  const beside = (name: string): string => new URL(name, import.meta.url).href;
  if (!import.meta.url.endsWith('.ts')) return { filename: beside('tasks.js') };
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx/package.json'));
  const loader = `import { register } from '${new URL('dist/esm/api/index.mjs', tsx).href}'; register();`;
  return { filename: beside('tasks.ts'), execArgv: ['--import', `data:text/javascript,${loader}`] };
}

let pool: Tinypool | undefined;

/**
 * Makes a file off the main thread, where drawing it, or just loading its library, would hold every other request.
 * An idle thread ends, and gives its memory back.
 */
export async function inThread<Name extends keyof Tasks>(
  name: Name,
  input: Parameters<Tasks[Name]>[0],
  streams: (ReadableStream | WritableStream)[] = [],
): Promise<Result<Name>> {
  pool ??= new Tinypool({
    ...entryPoint(),
    minThreads: 0,
    // At least two, so that a long export does not hold a PDF.
    maxThreads: Math.min(4, Math.max(2, availableParallelism() - 1)),
    idleTimeout: MINUTE_MS,
  });
  const transferList = streams as unknown as TransferListItem[];
  const bytes = (await pool.run(input, { name, transferList })) as Uint8Array | undefined;
  // A Buffer arrives as a plain array of bytes.
  return (bytes && Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)) as Result<Name>;
}
