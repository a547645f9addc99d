import { readableFields } from '@platform/domain/ability';
import { fieldsOfKind, filterFields, hasColumn } from '@platform/domain/fields';
import { resourceNamed } from '@platform/domain/registry';
import { sortKey } from '@platform/domain/text';
import { valueSchema } from '@platform/domain/validation/schemas';
import type { Context } from '../../context';
import { readScope } from '../../crud/scope';
import { inBatches } from '../../crud/storage';
import { tableOf, untyped } from '../../db/tables';

export interface Candidate {
  id: number;
  label: string;
  hasTaxId: boolean;
}

/** An export writes a namesake as `Ana Pérez (#12)`. */
const NUMBERED = /^(.*) \(#(\d+)\)$/s;
const TAX_ID = valueSchema({ kind: 'taxId' });
const TEXT = valueSchema({ kind: 'text', max: 1_000 });

/** The names that a text may stand for: payroll advisers write `Núñez, Uxía`. */
function namesIn(text: string): string[] {
  const parsed = TEXT.safeParse(text.replace(NUMBERED, '$1'));
  if (!parsed.success) return [];
  const name = String(parsed.data);
  const tidied = name.replace(/\s+/g, ' ');
  return [...new Set([name, tidied, tidied.replace(/^([^,]+), ?([^,]+)$/, '$2 $1')].map(sortKey))];
}

function taxIdsIn(text: string): string[] {
  const parsed = TAX_ID.safeParse(text);
  return parsed.success && /\d{5}/.test(String(parsed.data)) ? [String(parsed.data)] : [];
}

const emailsIn = (text: string): string[] => (/^[!-?A-~]+@[!-~]+$/.test(text) ? [text.toLowerCase()] : []);

/** Finds the records of one resource that the cells of a file name, among those that the actor may read. */
export class References {
  /** The columns to look in, the surest first, each with what it would hold for a text. */
  private readonly keys: [column: string, valuesIn: (text: string) => string[]][];
  private readonly taxIdColumns: string[];
  private readonly found = new Map<string, Candidate[]>();
  private readonly asked = new Set<string>();

  constructor(
    private readonly ctx: Context,
    readonly target: string,
  ) {
    const resource = resourceNamed(target);
    // A tax ID stands on the documents that the importer drafts; an e-mail address may be hidden from them.
    const taxIds = fieldsOfKind(filterFields(resource.fields, hasColumn), 'taxId');
    const emails = fieldsOfKind(
      filterFields(readableFields(ctx.actor.ability, resource), hasColumn),
      'email',
    );
    this.taxIdColumns = taxIds.map(([column]) => column);
    this.keys = [
      ...taxIds.map(([column]): References['keys'][number] => [column, taxIdsIn]),
      ...emails.map(([column]): References['keys'][number] => [column, emailsIn]),
      ['labelKey', namesIn],
    ];
    // A document's label goes on to say what it is about, and a file gives only its code.
    if (resource.title[0] === 'code') this.keys.push(['codeKey', (text) => [sortKey(text)]]);
  }

  /** Looks many texts up at once, as a query for each would scan the table each time. */
  async load(texts: string[]): Promise<void> {
    const resource = resourceNamed(this.target);
    for (const [column, valuesIn] of this.keys) {
      const values = [...new Set([...new Set(texts)].flatMap(valuesIn))].filter(
        (value) => !this.asked.has(`${column}=${value}`),
      );
      for (const value of values) this.asked.add(`${column}=${value}`);
      for (const batch of inBatches(values)) {
        const rows = await untyped(this.ctx.db)
          .selectFrom(tableOf(resource))
          .select([...new Set(['id', 'label', column, ...this.taxIdColumns])])
          .where(column, 'in', batch)
          .where(readScope(this.ctx.actor.ability, resource))
          .execute();
        for (const row of rows) {
          const key = `${column}=${String(row[column])}`;
          const hasTaxId = this.taxIdColumns.some((name) => row[name]);
          if (!this.found.has(key)) this.found.set(key, []);
          this.found.get(key)?.push({ id: Number(row.id), label: String(row.label), hasTaxId });
        }
      }
    }
  }

  idsOf(text: string): number[] {
    return this.candidatesOf(text).map(({ id }) => id);
  }

  /** The records that a loaded text may mean. More than one is for the person to settle. */
  candidatesOf(text: string): Candidate[] {
    const [, name = text, id] = NUMBERED.exec(text) ?? [];
    const candidates =
      this.keys
        .flatMap(([column, valuesIn]) => valuesIn(text).map((value) => this.found.get(`${column}=${value}`)))
        .find(Boolean) ?? [];
    const numbered = candidates.filter((each) => String(each.id) === id);
    const exact = candidates.filter(({ label }) => label === name);
    return [numbered, exact].find((narrowed) => narrowed.length > 0) ?? candidates;
  }
}
