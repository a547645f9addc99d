import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  // SQLite cannot drop a NOT NULL, so the addresses move to a new column.
  await schema.run('drop index users_email_unique');
  await schema.run('alter table users rename column email to "requiredEmail"');
  await schema.addColumns('users', { email: 'text', invitation: 'text', emailConfirmed: 'boolean' });
  await schema.run(`update users set
    email = "requiredEmail",
    invitation = case when id in (select "userId" from credentials) then 'joined' else 'invited' end,
    "emailConfirmed" = case when status = 'pending' or exists (
      select 1 from audit where resource = 'users' and "recordId" = users.id and action = 'sign-up'
    ) then 0 else 1 end`);
  await schema.run('alter table users drop column "requiredEmail"');
  await schema.index('users', ['email'], { unique: true });
}
