import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table('known_keys', { keyId: 'text!', keptAt: 'text' }, 'primary key ("keyId")');
  await schema.table(
    'offsite_backup',
    {
      slot: 'integer!',
      busyUntil: 'text',
      requested: 'boolean',
      destination: 'text',
      checkedAt: 'text',
      copies: 'text',
      failedAt: 'text',
      failedStep: 'text',
      reason: 'text',
      warnedAt: 'text',
    },
    'primary key (slot)',
    'check (slot = 1)',
  );
  await schema.run('insert into offsite_backup (slot) values (1)');
  // A certificate that was replaced or removed may still lie in the file's free space.
  await schema.run(`insert into settings (name, version, content)
    select 'leftover-secrets', 1, '{}' where exists (select 1 from users)`);
}
