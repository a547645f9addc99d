import type { Expression, Generated, Kysely, SqlBool } from 'kysely';
import { fieldsOfKind, type Fields, type Values } from '@platform/domain/fields';
import type { RecordMeta, Resource } from '@platform/domain/resource';

type Columns<Of extends Fields> = {
  [
    Name in keyof Values<Of> & keyof Of as Of[Name] extends { kind: 'rows' } | { computed: true }
      ? never
      : Name
  ]: Of[Name] extends { kind: 'boolean' }
    ? 0 | 1
    : Of[Name] extends { kind: 'json' }
      ? string | null
      : Values<Of>[Name];
};

/** A resource's table, for typed reads. Write through `crud/write-rows`, which keeps search, versions and history. */
export type TableOf<R extends Resource> = Columns<R['fields']> &
  RecordMeta & { labelKey: string; searchText: string };

/** Modules add their tables by merging into this interface. */
export interface Tables {
  credentials: { userId: number; passwordHash: string };
  sessions: {
    id: Generated<number>;
    tokenHash: string;
    userId: number;
    userAgent: string | null;
    createdAt: string;
    expiresAt: string;
  };
  account_links: { tokenHash: string; userId: number | null; expiresAt: string };
  recovery_codes: { userId: number; codeHash: string; tries: number; expiresAt: string };
  throttles: { key: string; count: number; expiresAt: string };
  idempotency_keys: {
    userId: number;
    key: string;
    requestHash: string;
    recordId: number | null;
    expiresAt: string;
  };
  settings: { name: string; version: number; content: string };
  files: {
    id: Generated<number>;
    name: string;
    mediaType: string;
    size: number;
    uploadedById: number | null;
    createdAt: string;
    content: Buffer;
  };
  previews: { fileId: number; width: number; content: Buffer };
  outbox: {
    id: Generated<number>;
    recipient: string;
    subject: string;
    /** The record that it is about. */
    resource: string | null;
    recordId: number | null;
    /** An instance is sending it, and has until `nextAttemptAt`. */
    claimed: Generated<0 | 1>;
    /** Its failure has been dealt with. */
    dismissed: Generated<0 | 1>;
    /** Erased once the mail is sent, refused for good or dismissed. */
    body: string | null;
    status: 'pending' | 'sent' | 'failed';
    attempts: number;
    nextAttemptAt: string;
    lastError: string | null;
    createdAt: string;
    sentAt: string | null;
  };
  audit: {
    id: Generated<number>;
    at: string;
    actorId: number | null;
    actorName: string | null;
    resource: string;
    recordId: number | null;
    recordLabel: string | null;
    action: string;
    changes: string;
    searchText: string | null;
  };
}

export type Db = Kysely<Tables>;
export type Engine = 'sqlite' | 'postgres';

export interface Database {
  db: Db;
  engine: Engine;
}

export type Predicate = Expression<SqlBool>;

export type AnyDb = Kysely<Record<string, Record<string, unknown>>>;

/** For code that takes its table and column names from a declaration. */
export const untyped = (db: Db): AnyDb => db as unknown as AnyDb;

export const tableOf = (resource: Resource): string => resource.name.replaceAll('-', '_');

export const childTableOf = (resource: Resource, field: string): string => `${tableOf(resource)}_${field}`;

export const childTablesOf = (resource: Resource): { name: string; table: string; fields: Fields }[] =>
  fieldsOfKind(resource.fields, 'rows')
    .filter(([, field]) => !field.computed)
    .map(([name, { fields }]) => ({ name, table: childTableOf(resource, name), fields }));
