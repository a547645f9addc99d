import { fieldsOfKind, type FileField, type ReferenceField } from '@platform/domain/fields';
import { allResources } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { childTablesOf, tableOf } from '../db/tables';
import { memoise } from '../memoise';

interface LinkColumn {
  resource: Resource;
  table: string;
  column: string;
  field: ReferenceField | FileField;
}

/** Every declared column that points at a record or a file, in child rows too. */
export const linkColumns = (): readonly LinkColumn[] => columnsOf(allResources());

const columnsOf = memoise((resources: readonly Resource[]) =>
  resources.flatMap((resource) =>
    [{ table: tableOf(resource), fields: resource.fields }, ...childTablesOf(resource)].flatMap(
      ({ table, fields }) =>
        fieldsOfKind(fields, 'reference', 'file')
          .filter(([, field]) => !field.computed)
          .map(([column, field]) => ({ resource, table, column, field })),
    ),
  ),
);
