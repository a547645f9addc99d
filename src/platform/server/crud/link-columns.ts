import { fieldsOfKind, type FileField, type ReferenceField } from '@platform/domain/fields';
import { allResources } from '@platform/domain/registry';
import type { Resource } from '@platform/domain/resource';
import { childTableOf, tableOf } from '../db/tables';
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
  resources.flatMap((resource) => {
    const children = fieldsOfKind(resource.fields, 'rows')
      .filter(([, field]) => !field.computed)
      .map(([name, { fields }]) => ({ table: childTableOf(resource, name), fields }));
    return [{ table: tableOf(resource), fields: resource.fields }, ...children].flatMap(({ table, fields }) =>
      fieldsOfKind(fields, 'reference', 'file')
        .filter(([, field]) => !field.computed)
        .map(([column, field]) => ({ resource, table, column, field })),
    );
  }),
);
