import { PassThrough, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { inThread } from '../threads/in-thread';
import type { Cell, Sheet } from './sheet';
import { eventLoopYielder } from '../yield-to-event-loop';

export const XLSX_MEDIA_TYPE = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

const BATCH_ROWS = 200;

/** Rows are fetched only as fast as the other thread writes them. */
function streamOf(
  rows: Sheet['rows'],
  onFailure: (error: unknown) => void,
): ReadableStream<(readonly Cell[])[]> {
  async function* batches(): AsyncGenerator<(readonly Cell[])[]> {
    const yieldToEventLoop = eventLoopYielder();
    const batch: (readonly Cell[])[] = [];
    for await (const row of rows) {
      if (batch.push(row) === BATCH_ROWS) yield batch.splice(0);
      await yieldToEventLoop();
    }
    yield batch;
  }
  const source = batches();
  return new ReadableStream({
    async pull(controller) {
      const next = await source.next().catch((error: unknown) => {
        onFailure(error);
        throw error;
      });
      if (next.done) controller.close();
      else controller.enqueue(next.value);
    },
  });
}

/** One workbook, with typed cells and a fixed header row on each sheet. No cell is ever a formula. */
export function streamXlsx(sheets: readonly Sheet[]): Readable {
  const content = new PassThrough();
  // It never waits for the reader: a slow download must not hold one of the few threads.
  const output = new WritableStream<Uint8Array>({
    write: (chunk) => void content.write(chunk),
    close: () => void content.end(),
  });
  // An error that crosses threads loses its class, so one from fetching the rows is reported from this side.
  const fail = (error: unknown): void => void content.destroy(error as Error);
  const streamed = sheets.map(({ rows, ...sheet }) => ({ ...sheet, batches: streamOf(rows, fail) }));
  const streams = [output, ...streamed.map(({ batches }) => batches)];
  inThread('packWorkbook', { sheets: streamed, output }, streams).catch(fail);
  return content;
}

export const writeXlsx = (sheets: readonly Sheet[]): Promise<Buffer> => buffer(streamXlsx(sheets));
