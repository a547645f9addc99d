import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';

const SCRIPT = `
  const { parentPort, workerData: { driver, path, query, parameters } } = require('node:worker_threads');
  const database = new (require(driver))(path, { fileMustExist: true });
  try {
    const statement = database.prepare(query);
    parentPort.postMessage(statement.reader ? statement.pluck().all(parameters) : (statement.run(parameters), []));
  } catch (error) {
    throw Object.assign(new Error(error.message), { code: error.code });
  } finally {
    database.close();
  }`;

/** For a statement that goes through the whole file: on a thread of its own it holds no request. Returns its first column. */
export async function runOnFile(path: string, query: string, ...parameters: string[]): Promise<unknown[]> {
  const driver = createRequire(import.meta.url).resolve('better-sqlite3');
  const worker = new Worker(SCRIPT, {
    eval: true,
    execArgv: [],
    workerData: { driver, path, query, parameters },
  });
  const [message] = await Promise.all([once(worker, 'message'), once(worker, 'exit')]);
  return message[0] as unknown[];
}
