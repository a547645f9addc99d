import { setImmediate } from 'node:timers/promises';

const SLICE_MS = 15;

/**
 * Await the returned function at each step of a long loop. SQLite's promises settle without
 * a turn of the event loop, so other requests would otherwise wait for the whole loop.
 */
export function eventLoopYielder(): () => Promise<void> {
  let sliceStart = performance.now();
  return async () => {
    if (performance.now() - sliceStart < SLICE_MS) return;
    await setImmediate();
    sliceStart = performance.now();
  };
}
