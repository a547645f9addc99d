import pLimit from 'p-limit';

/** Returns the function that waits for the lock, first come first served. It resolves with the one that frees it. */
export function createMutex(): () => Promise<() => void> {
  const oneAtATime = pLimit(1);
  return () => new Promise((locked) => void oneAtATime(() => new Promise<void>(locked)));
}
