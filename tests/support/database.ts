import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** A PostgreSQL server on which tests may create databases. Tests that need one are skipped without it. */
export const POSTGRES_URL = process.env.TEST_POSTGRES_URL;
export const NEEDS_POSTGRES = 'needs PostgreSQL: set TEST_POSTGRES_URL';

/** The engine that the API tests run on. */
export const ENGINE = process.env.TEST_ENGINE === 'postgres' ? 'postgres' : 'sqlite';

async function administer(statement: string) {
  const client = new pg.Client({ connectionString: POSTGRES_URL });
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** The settings of an empty installation, and the way to throw it away. */
export async function emptyStorage(engine = ENGINE) {
  const DATA_DIR = mkdtempSync(join(tmpdir(), 'tramoia-'));
  const name = `tramoia_${randomUUID().replaceAll('-', '')}`;
  const env: Record<string, string> = { DATA_DIR };
  if (engine === 'postgres') {
    await administer(`create database ${name}`);
    env.DATABASE_URL = Object.assign(new URL(POSTGRES_URL), { pathname: name }).href;
  }
  return {
    env,
    async remove() {
      if (engine === 'postgres') await administer(`drop database ${name} with (force)`);
      rmSync(DATA_DIR, { recursive: true, force: true });
    },
  };
}
