import type { FieldErrors } from '@domain/errors';
import type { AnyValues, Fields } from '@domain/fields';
import type { Resource, Row } from '@domain/resource';
import type { Context } from '@server/context';

/** How the rows of a file become records of one resource. */
export interface Importer {
  resource: Resource;
  /** What a column can hold. */
  fields: Fields;
  /** Fields of which any one is enough to recognise a record that exists. */
  identity: string[];
  /** The field that holds or names a person, and so takes a column of surnames too. */
  nameField?: string;
  /** What to say of a status column, where the rows do not arrive in the default status. */
  statusWarning?: string;
  /** Throws if the row says something other than the record that it seems to repeat. */
  checkRepeat?: (ctx: Context, values: AnyValues, recordId: number) => Promise<void>;
  /** Throws if a new row must not be created, and answers by field what deserves a second look. */
  checkNew?: (ctx: Context, values: AnyValues) => Promise<FieldErrors>;
  create: (ctx: Context, values: AnyValues) => Promise<Row>;
}

export const requiring = (fields: Fields, names: readonly string[]): Fields =>
  Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      name,
      names.includes(name) ? { ...field, required: true } : field,
    ]),
  );
