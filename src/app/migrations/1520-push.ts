import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'push_keys',
    { id: 'integer!', publicKey: 'text!', privateKey: 'text!' },
    'primary key (id)',
  );
  await schema.table(
    'push_subscriptions',
    { id: 'id', userId: 'integer!', endpoint: 'text!', p256dh: 'text!', auth: 'text!', createdAt: 'text!' },
    'foreign key ("userId") references users (id) on delete cascade',
  );
  await schema.index('push_subscriptions', ['endpoint'], { unique: true });
  await schema.index('push_subscriptions', ['userId']);
  await schema.table(
    'push_outbox',
    { id: 'id', subscriptionId: 'integer!', message: 'text!', attempts: 'integer!', nextAttemptAt: 'text!' },
    'foreign key ("subscriptionId") references push_subscriptions (id) on delete cascade',
  );
  await schema.index('push_outbox', ['subscriptionId']);
}
