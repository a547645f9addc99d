/** Which rows are a person's own follows from the declarations, so a new resource needs no line here. */
import { users } from '@modules/users';
import { fieldsOfKind, type AnyValues, type Fields } from '@platform/domain/fields';
import type { ApiRecord, Labelled, Resource } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { getRows } from '@platform/server/crud/get-rows';
import { present } from '@platform/server/crud/read-records';
import { alongPath, anyOf, isOneOf } from '@platform/server/crud/scope';

const accountFields = (fields: Fields): string[] =>
  fieldsOfKind(fields, 'reference').flatMap(([name, { to }]) => (to === users.name ? name : []));

/** The field that says whose a whole row is: its owner, or else the account that it cannot be without. */
const subjectOf = ({ owner, fields }: Resource): string | undefined =>
  owner ?? accountFields(fields).find((name) => fields[name]?.required);

/** Drops the fields that name some other account. */
function withoutColleagues(fields: Fields, values: AnyValues & Labelled, ownId: number): AnyValues {
  const others = accountFields(fields).filter((name) => values[name] !== ownId);
  const strip = (all: object): AnyValues =>
    Object.fromEntries(Object.entries(all).filter(([name]) => !others.includes(name)));
  return { ...strip(values), labels: strip(values.labels ?? {}) };
}

/** Of a record that several people share, such as a booking: its name, and this person's lines alone. */
function ownLines({ fields }: Resource, record: ApiRecord, ownId: number): AnyValues {
  const lines = fieldsOfKind(fields, 'rows').flatMap(([name, child]): [string, AnyValues[]][] => {
    const own = ((record[name] ?? []) as AnyValues[])
      .filter((line) => accountFields(child.fields).some((field) => line[field] === ownId))
      .map((line) => withoutColleagues(child.fields, line, ownId));
    return own.length > 0 ? [[name, own]] : [];
  });
  return { id: record.id, label: record.label, ...Object.fromEntries(lines) };
}

/** Read with the actor's own rights, so it shows nothing that the application would not, such as a draft payslip. */
export async function loadOwnRecords(ctx: Context, resource: Resource): Promise<AnyValues[]> {
  const ownId = ctx.actor.id;
  const subject = subjectOf(resource);
  const linePaths = fieldsOfKind(resource.fields, 'rows').flatMap(([name, { fields, computed }]) =>
    computed ? [] : accountFields(fields).map((field) => `${name}.${field}`),
  );
  // A purchase may name a member or not. An account that names its company is not the company's own.
  const mentions = resource === users ? [] : accountFields(resource.fields);
  const paths = subject ? [subject] : [...mentions, ...linePaths];
  if (paths.length === 0) return [];
  const mine = anyOf(paths.map((path) => alongPath(resource, path, (column) => isOneOf(column, [ownId]))));
  const records = await present(ctx, resource, await getRows(ctx, resource, mine));
  const isShared = !subject && linePaths.length > 0;
  return records.map((record) =>
    isShared ? ownLines(resource, record, ownId) : withoutColleagues(resource.fields, record, ownId),
  );
}
