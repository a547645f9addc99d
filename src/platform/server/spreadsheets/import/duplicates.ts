import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { invalid } from '@platform/domain/errors';
import {
  filterFields,
  initialValue,
  isEmptyValue,
  type AnyValues,
  type Fields,
} from '@platform/domain/fields';
import type { Row } from '@platform/domain/resource';
import { isImportable } from '@platform/domain/spreadsheets/child-cells';
import type { ImportColumn, SkippedRow } from '@platform/domain/spreadsheets/import-report';
import { fold, sortKey } from '@platform/domain/text';
import type { Context } from '../../context';
import { getRows } from '../../crud/get-rows';
import { ALWAYS, readScope } from '../../crud/scope';
import { inBatches } from '../../crud/storage';
import { tableOf, untyped } from '../../db/tables';
import type { TableRow } from '../table';
import { eventLoopYielder } from '../../yield-to-event-loop';
import type { Importer } from './importer';

declare module '../../db/tables' {
  interface Tables {
    /** The record that each imported row became, so that the row is known again even after the record is edited. */
    imported_rows: { fingerprint: string; recordId: number };
  }
}

export type Original = Omit<SkippedRow, 'row'>;

const LOADED_AT_ONCE = 250;

/** The values in a form that ignores letter case, accents, the order of columns and empty ones. */
function comparable(fields: Fields, values: AnyValues): unknown[] {
  return Object.entries(fields).flatMap(([name, field]) => {
    const value = values[name] ?? initialValue(field);
    if (isEmptyValue(value) || value === initialValue(field)) return [];
    if (field.kind !== 'rows') return [name, typeof value === 'string' ? fold(value) : value];
    return [
      name,
      (value as AnyValues[]).map((row) => comparable(filterFields(field.fields, isImportable), row)),
    ];
  });
}

/**
 * A row is a duplicate if it was imported before, if it shares an identifying field with a record,
 * if all that it imports is what a record says, or if it repeats an earlier row even in the columns left out.
 */
export class Duplicates {
  private readonly known = new Map<string, Original>();
  /** The rows of this file that were created, by all that they say and by each identifier. */
  private readonly earlier = new Map<string, Original>();
  private readonly asked = new Set<string>();
  private readonly yieldToEventLoop = eventLoopYielder();
  /** The file's fields that a record keeps. */
  private readonly compared: Fields;
  private readonly identity: string[];
  private readonly leftOut: number[];
  /** Ids by fingerprint: rows that differ only in a column left out share one. */
  private readonly unsaved = new Map<string, number>();

  private constructor(
    private readonly ctx: Context,
    private readonly importer: Importer,
    columns: ImportColumn[],
    /** Records past it come from this very file. */
    readonly lastId: number,
  ) {
    const { resource, identity } = importer;
    const given = columns.map(({ field }) => field);
    this.leftOut = given.flatMap((field, index) => (field ? [] : index));
    this.compared = filterFields(resource.fields, (field, name) => !field.computed && given.includes(name));
    this.identity = identity.filter((name) => name in this.compared);
  }

  static async among(ctx: Context, importer: Importer, columns: ImportColumn[]): Promise<Duplicates> {
    const { lastId } = await untyped(ctx.db)
      .selectFrom(tableOf(importer.resource))
      .select(sql<number>`coalesce(max(id), 0)`.as('lastId'))
      .executeTakeFirstOrThrow();
    return new Duplicates(ctx, importer, columns, lastId);
  }

  /** Fetches the records that these rows might repeat. Call it before `originalOf`. */
  async load(rows: AnyValues[]): Promise<void> {
    if (this.lastId === 0 || rows.length === 0) return;
    await this.loadImported(rows);
    const columns = Object.entries(this.compared).filter(([, { kind }]) => kind !== 'rows');
    const [probe] = columns.find(([, { required }]) => required) ?? columns[0] ?? [];
    for (const name of new Set([...this.identity, ...(probe ? [probe] : [])]))
      await this.loadAlike(name, rows);
  }

  originalOf(row: TableRow, values: AnyValues): Original | undefined {
    const fingerprint = this.fingerprintOf(values);
    const repeated = this.earlier.get(this.contentOf(row, fingerprint));
    if (repeated || this.lastId === 0) return repeated;
    return [fingerprint, ...this.keysOf(values)].map((key) => this.known.get(key)).find(Boolean);
  }

  /** Of two rows that share an identifier and differ, nothing says which is right. The write guards a unique field. */
  refuseSharedIdentifier(values: AnyValues): void {
    for (const name of this.identity) {
      const row = values[name] ? this.earlier.get(this.identifier(name, values))?.sameAsRow : undefined;
      if (row && !('unique' in (this.compared[name] ?? {})))
        throw invalid({ [name]: 'import_shared_identifier' }, { row });
    }
  }

  noteCreated(row: TableRow, values: AnyValues, { id, label }: Row): void {
    const fingerprint = this.fingerprintOf(values);
    for (const key of [this.contentOf(row, fingerprint), ...this.identifiersOf(values)])
      this.earlier.set(key, { reason: 'repeated', label, sameAsRow: row.number });
    this.unsaved.set(fingerprint, id);
  }

  async saveCreated(): Promise<void> {
    if (this.unsaved.size === 0) return;
    await this.ctx.db
      .insertInto('imported_rows')
      .values([...this.unsaved].map(([fingerprint, recordId]) => ({ fingerprint, recordId })))
      .onConflict((clash) => clash.column('fingerprint').doUpdateSet({ recordId: sql`excluded."recordId"` }))
      .execute();
    this.unsaved.clear();
  }

  private digest(kind: string, fields: Fields, values: AnyValues): string {
    const text = JSON.stringify([kind, this.importer.resource.name, comparable(fields, values)]);
    return createHash('sha256').update(text).digest('base64url');
  }

  private fingerprintOf(values: AnyValues): string {
    return this.digest('row', this.importer.fields, values);
  }

  private contentOf({ cells }: TableRow, fingerprint: string): string {
    return fingerprint + JSON.stringify(this.leftOut.map((index) => fold(String(cells[index] ?? ''))));
  }

  private identifier(name: string, values: AnyValues): string {
    const compared = Object.keys(this.compared).map((each) => [each, values[each]] as const);
    return `${name}=${fold(values[name] as string)} ${this.importer.branchOf?.(Object.fromEntries(compared)) ?? ''}`;
  }

  private identifiersOf(values: AnyValues): string[] {
    return this.identity.flatMap((name) => (values[name] ? this.identifier(name, values) : []));
  }

  private keysOf(values: AnyValues): string[] {
    return [...this.identifiersOf(values), this.digest('record', this.compared, values)];
  }

  private async loadImported(rows: AnyValues[]): Promise<void> {
    const { resource } = this.importer;
    const table = tableOf(resource);
    const fingerprints = rows.map((values) => this.fingerprintOf(values));
    const imported = await untyped(this.ctx.db)
      .selectFrom('imported_rows')
      .innerJoin(table, `${table}.id`, 'imported_rows.recordId')
      .select(['fingerprint', 'id', 'label'])
      .where('fingerprint', 'in', fingerprints)
      .where('id', '<=', this.lastId)
      .where(this.importer.among ?? ALWAYS)
      .where(readScope(this.ctx.actor.ability, resource))
      .execute();
    for (const { fingerprint, id, label } of imported)
      this.known.set(String(fingerprint), { reason: 'exists', label: String(label), recordId: Number(id) });
  }

  /** Each value is asked for once, so no record is read again however many rows resemble it. */
  private async loadAlike(name: string, rows: AnyValues[]): Promise<void> {
    const { resource } = this.importer;
    const isText = this.compared[name]?.kind === 'text';
    const values = [...new Set(rows.flatMap((row) => (row[name] as string | number | undefined) ?? []))]
      .map((value) => (isText ? sortKey(String(value)) : typeof value === 'boolean' ? Number(value) : value))
      .filter((value) => !this.asked.has(`${name}=${value}`));
    if (values.length === 0) return;
    for (const value of values) this.asked.add(`${name}=${value}`);
    const alike = await untyped(this.ctx.db)
      .selectFrom(tableOf(resource))
      .select('id')
      .where(isText ? `${name}Key` : name, 'in', values)
      .where(this.importer.among ?? ALWAYS)
      .execute();
    const earlier = alike.map(({ id }) => Number(id)).filter((id) => id <= this.lastId);
    for (const id of inBatches(earlier, LOADED_AT_ONCE)) {
      for (const record of await getRows(this.ctx, resource, { id })) {
        const original: Original = { reason: 'exists', label: record.label, recordId: record.id };
        for (const key of this.keysOf(record)) this.known.set(key, original);
      }
      await this.yieldToEventLoop();
    }
  }
}
