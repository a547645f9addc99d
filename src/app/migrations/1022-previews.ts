import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'previews',
    { fileId: 'integer!', width: 'integer!', content: 'blob!' },
    'primary key ("fileId", "width")',
    'foreign key ("fileId") references files (id) on delete cascade',
  );
}
