import type { Schema } from '@platform/server/db/schema';

const OF_AN_ACCOUNT = 'foreign key ("userId") references users (id) on delete cascade';

export async function up(schema: Schema): Promise<void> {
  await schema.table(
    'authenticators',
    {
      id: 'id',
      userId: 'integer!',
      secret: 'text!',
      confirmed: 'boolean',
      lastStep: 'integer!',
      createdAt: 'text!',
    },
    OF_AN_ACCOUNT,
  );
  await schema.index('authenticators', ['userId', 'confirmed'], { unique: true });

  await schema.table(
    'passkeys',
    {
      id: 'id',
      userId: 'integer!',
      name: 'text!',
      credentialId: 'text!',
      publicKey: 'text!',
      // An unsigned 32-bit number, which PostgreSQL's integer cannot hold.
      counter: 'decimal!',
      transports: 'text!',
      createdAt: 'text!',
      lastUsedAt: 'text',
    },
    OF_AN_ACCOUNT,
  );
  await schema.index('passkeys', ['userId']);
  await schema.index('passkeys', ['credentialId'], { unique: true });

  await schema.table(
    'passkey_challenges',
    { userId: 'integer!', challenge: 'text!', expiresAt: 'text!' },
    'primary key ("userId")',
    OF_AN_ACCOUNT,
  );
  await schema.table(
    'second_factor_codes',
    { userId: 'integer!', codeHash: 'text!' },
    'primary key ("userId", "codeHash")',
    OF_AN_ACCOUNT,
  );

  await schema.table(
    'api_keys',
    {
      id: 'id',
      userId: 'integer!',
      name: 'text!',
      tokenHash: 'text!',
      readOnly: 'boolean',
      createdAt: 'text!',
      expiresAt: 'text!',
      lastUsedAt: 'text',
    },
    OF_AN_ACCOUNT,
  );
  await schema.index('api_keys', ['userId']);
  await schema.index('api_keys', ['tokenHash'], { unique: true });
}
