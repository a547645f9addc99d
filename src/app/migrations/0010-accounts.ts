import type { Schema } from '@platform/server/db/schema';

const OF_AN_ACCOUNT = 'foreign key ("userId") references users (id) on delete cascade';

export async function up(schema: Schema): Promise<void> {
  // The content comes last, so that SQLite reads the other columns without walking through it.
  await schema.table('files', {
    id: 'id',
    name: 'text!',
    mediaType: 'text!',
    size: 'integer!',
    uploadedById: 'integer',
    createdAt: 'text!',
    content: 'blob!',
  });
  await schema.index('files', ['uploadedById', 'createdAt']);

  await schema.records('users', {
    name: 'sortable!',
    surname: 'sortable',
    email: 'text!',
    username: 'sortable',
    role: 'text!',
    profileType: 'text!',
    companyId: '->users',
    status: 'text!',
    language: 'text!',
    theme: 'text!',
    birthday: 'text',
    phone: 'text',
    pictureId: '->files',
    address: 'sortable',
    postalCode: 'text',
    city: 'sortable',
    province: 'sortable',
    country: 'sortable',
    dni: 'text',
    cif: 'text',
    socialSecurityNumber: 'sortable',
    iban: 'text',
    contributionGroup: 'text',
    irpfRate: 'decimal',
    profession: 'sortable',
    interests: 'sortable',
    summary: 'text',
    socials: 'text',
    curriculumId: '->files',
    inDirectory: 'boolean',
  });
  await schema.index('users', ['email'], { unique: true });
  await schema.index('users', ['username'], { unique: true });

  await schema.table(
    'credentials',
    { userId: 'integer!', passwordHash: 'text!' },
    'primary key ("userId")',
    OF_AN_ACCOUNT,
  );
  await schema.table(
    'sessions',
    {
      id: 'id',
      tokenHash: 'text!',
      userId: 'integer!',
      userAgent: 'text',
      createdAt: 'text!',
      expiresAt: 'text!',
    },
    'unique ("tokenHash")',
    OF_AN_ACCOUNT,
  );
  await schema.index('sessions', ['userId']);
  await schema.table(
    'account_links',
    { tokenHash: 'text!', userId: 'integer', expiresAt: 'text!' },
    'primary key ("tokenHash")',
    OF_AN_ACCOUNT,
  );
  await schema.table(
    'recovery_codes',
    { userId: 'integer!', codeHash: 'text!', tries: 'integer!', expiresAt: 'text!' },
    'primary key ("userId")',
    OF_AN_ACCOUNT,
  );
  await schema.table(
    'throttles',
    { key: 'text!', count: 'integer!', expiresAt: 'text!' },
    'primary key ("key")',
  );

  await schema.table(
    'settings',
    { name: 'text!', version: 'integer!', content: 'text!' },
    'primary key ("name")',
  );
  await schema.table('outbox', {
    id: 'id',
    recipient: 'text!',
    subject: 'text!',
    status: 'text!',
    attempts: 'integer!',
    nextAttemptAt: 'text!',
    lastError: 'text',
    createdAt: 'text!',
    sentAt: 'text',
    body: 'text',
  });
  await schema.index('outbox', ['status', 'nextAttemptAt']);

  // No foreign keys: the log outlives the accounts and records that it names.
  await schema.table('audit', {
    id: 'id',
    at: 'text!',
    actorId: 'integer',
    actorName: 'text',
    resource: 'text!',
    recordId: 'integer',
    recordLabel: 'text',
    action: 'text!',
    changes: 'text!',
  });
  await schema.index('audit', ['resource', 'recordId']);
}
