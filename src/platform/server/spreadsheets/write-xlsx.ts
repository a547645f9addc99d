import { inThread } from '../threads/in-thread';
import type { Cell, Sheet } from './sheet';
import { eventLoopYielder } from './yield-to-event-loop';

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
export function writeXlsx(sheets: readonly Sheet[]): Promise<Buffer> {
  // An error that crosses threads loses its class, so one from fetching the rows is reported from this side.
  return new Promise((resolve, reject) => {
    const streamed = sheets.map(({ rows, ...sheet }) => ({ ...sheet, batches: streamOf(rows, reject) }));
    const streams = streamed.map(({ batches }) => batches);
    inThread('packWorkbook', streamed, streams).then(resolve, reject);
  });
}
