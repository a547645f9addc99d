import { invalid } from '@platform/domain/errors';
import {
  filterFields,
  isCountry,
  isEmptyValue,
  isNeeded,
  type AnyValues,
  type Field,
} from '@platform/domain/fields';
import { formatValue, type Reader } from '@platform/domain/format-value';
import type { Row } from '@platform/domain/resource';
import type { ImportChange } from '@platform/domain/spreadsheets/import-report';
import { fold, sortKey } from '@platform/domain/text';
import type { Context } from '../../context';
import { getRows } from '../../crud/get-rows';
import { attachLabels } from '../../crud/labels';
import { update } from '../../crud/operations';
import { allOf, ALWAYS, isOneOf } from '../../crud/scope';
import { changedIn } from './corrections';
import type { Corrections, Importer } from './importer';
import { withNotes, type ReadRow } from './read-rows';

const gives = (values: AnyValues, key: string[]): boolean => key.every((name) => !isEmptyValue(values[name]));

const agree = (key: string[], a: AnyValues, b: AnyValues): boolean =>
  key.every((name) => fold(String(a[name])) === fold(String(b[name])));

/** Finds the record that each row is about, and changes it as its form would. */
export class Updates {
  /** By a key's first field and its value. */
  private readonly candidates = new Map<string, Row[]>();
  /** The row that each record was matched to. */
  private readonly matched = new Map<number, number>();

  constructor(
    private readonly ctx: Context,
    private readonly importer: Importer,
    private readonly reader: Reader,
    /** Records past it come from this very file. */
    private readonly lastId: number,
  ) {}

  /** Fetches the records that these rows might be about. Call it before `targetOf`. */
  async load(rows: AnyValues[]): Promise<void> {
    const { resource, updateKeys, among = ALWAYS } = this.importer;
    this.candidates.clear();
    for (const name of new Set(updateKeys.map(([first = '']) => first))) {
      const isText = resource.fields[name]?.kind === 'text';
      const given = rows.filter((values) => gives(values, [name])).map((values) => String(values[name]));
      if (given.length === 0) continue;
      const where = isText ? isOneOf(`${name}Key`, given.map(sortKey)) : isOneOf(name, given);
      for (const record of await getRows(this.ctx, resource, allOf([where, among]))) {
        const slot = `${name}=${fold(String(record[name]))}`;
        if (!this.candidates.has(slot)) this.candidates.set(slot, []);
        if (record.id <= this.lastId) this.candidates.get(slot)?.push(record);
      }
    }
  }

  /** Returns nothing for a new row, and throws if it is too incomplete to be one. */
  targetOf(values: AnyValues): Row | undefined {
    const keys = this.importer.updateKeys.filter((key) => gives(values, key));
    for (const key of keys) {
      const [name = ''] = key;
      const alike = (this.candidates.get(`${name}=${fold(String(values[name]))}`) ?? []).filter(
        (record) => agree(key, values, record) && !this.isAnother(key, keys, values, record),
      );
      const sure = alike.filter((record) => keys.every((each) => agree(each, values, record)));
      const [target, ...others] = sure.length > 0 ? sure : alike;
      if (others.length > 0) throw invalid({ [name]: 'import_several_records' });
      if (target) return target;
    }
    const [[name] = []] = keys;
    const { resource, corrections } = this.importer;
    if (corrections) return undefined;
    if (name && Object.entries(resource.fields).some(([each, field]) => isNeeded(field) && !(each in values)))
      throw invalid({ [name]: 'import_no_such_record' });
    return undefined;
  }

  /** Returns what changed. Empty cells are not among the values, so they erase nothing. */
  async apply({ source, values, notes }: ReadRow, target: Row): Promise<ImportChange[]> {
    const { resource, fields, corrections } = this.importer;
    if (corrections) return this.correct(corrections, source.number, target, values);
    const noted = notes.length > 0 && { notes: withNotes(values.notes ?? target.notes, notes) };
    const before = { ...(await this.current(target)) };
    const after = await update(this.ctx, resource, target.id, { ...this.news(values, before), ...noted });
    const earlier = this.matched.get(target.id);
    this.matched.set(target.id, earlier ?? source.number);
    if (after.version === before.version) return [];
    if (earlier) throw invalid({ [Object.keys(values)[0] ?? '']: 'import_same_record' }, { row: earlier });
    await attachLabels(this.ctx, resource.fields, [before, after]);
    return Object.entries(fields).flatMap(([name, field]) => {
      const [from, to] = [this.textOf(name, field, before), this.textOf(name, field, after)];
      const place = { row: source.number, recordId: target.id, label: before.label, field: name };
      return from === to && (field.kind === 'rows' || before[name] === after[name])
        ? []
        : { ...place, from, to };
    });
  }

  /** Corrects the records that a whole file no longer has, and returns what changed of each. */
  async applyDropped(rows: AnyValues[], headerRow: number): Promise<ImportChange[][]> {
    const { corrections } = this.importer;
    if (!corrections?.dropped) return [];
    const changes: ImportChange[][] = [];
    for (const [record, values] of await corrections.dropped(this.ctx, rows))
      changes.push(await this.correct(corrections, headerRow, record, values));
    return changes;
  }

  private async correct(
    corrections: Corrections,
    row: number,
    target: Row,
    values: AnyValues,
  ): Promise<ImportChange[]> {
    const pairs = await corrections.compare(this.ctx, target, values);
    const changed = changedIn(pairs);
    const earlier = this.matched.get(target.id);
    if (earlier) throw invalid({ [Object.keys(values)[0] ?? '']: 'import_same_record' }, { row: earlier });
    this.matched.set(target.id, row);
    if (changed.length === 0) return [];
    await corrections.apply(this.ctx, target, values, changed);
    const known = { ...this.importer.resource.fields, ...this.importer.fields };
    const fields = filterFields(known, (_, name) => changed.includes(name));
    const side = (index: 0 | 1): Row => ({
      ...target,
      ...Object.fromEntries(changed.map((name) => [name, pairs[name]?.[index] ?? null])),
    });
    const [before, after] = [side(0), side(1)];
    await attachLabels(this.ctx, fields, [before, after]);
    return Object.entries(fields).map(([name, field]) => ({
      row,
      recordId: target.id,
      label: target.label,
      field: name,
      from: this.textOf(name, field, before),
      to: this.textOf(name, field, after),
    }));
  }

  /** A country under another name is no news, nor is a whole name where the record keeps it in two fields. */
  private news(values: AnyValues, record: Row): AnyValues {
    const { fields, title } = this.importer.resource;
    const isKnown = ([name, value]: [string, unknown]): boolean => {
      const field = fields[name];
      if (field && isCountry(field))
        return this.textOf(name, field, values) === this.textOf(name, field, record);
      return title.length > 1 && name === title[0] && fold(String(value)) === fold(record.label);
    };
    return Object.fromEntries(Object.entries(values).filter((entry) => !isKnown(entry)));
  }

  /** A loaded record is outdated once an earlier row has changed it. */
  private async current(target: Row): Promise<Row> {
    if (!this.matched.has(target.id)) return target;
    return (await getRows(this.ctx, this.importer.resource, { id: target.id }))[0] ?? target;
  }

  /** A namesake with another tax ID is somebody else, and so is another branch under the same one. */
  private isAnother(key: string[], keys: string[][], values: AnyValues, record: Row): boolean {
    const { identity, branchOf, resource } = this.importer;
    const shared = Object.keys(values).filter((name) => !isEmptyValue(record[name]));
    const branch = (of: AnyValues): string | undefined =>
      branchOf?.(Object.fromEntries(shared.map((name) => [name, of[name]])));
    const isIdentifier = ([name = '']: string[]): boolean =>
      identity.includes(name) || resource.fields[name]?.kind === 'taxId';
    const surer = isIdentifier(key) ? [] : keys.slice(0, keys.indexOf(key));
    return (
      branch(values) !== branch(record) ||
      surer.some((other) => gives(record, other) && !agree(other, values, record))
    );
  }

  private textOf(name: string, field: Field, record: AnyValues): string {
    const text = (each: string, declared: Field, values: AnyValues): string =>
      formatValue(this.reader, this.importer.resource.name, each, declared, values);
    if (field.kind !== 'rows') return text(name, field, record);
    const children = Object.entries(field.fields);
    return (record[name] as AnyValues[])
      .map((row) => children.flatMap((child) => text(...child, row) || []).join(' | '))
      .join('; ');
  }
}
