import { Schema } from '@platform/server/db/schema';

const cascade = (column: string, table: string): string =>
  `foreign key ("${column}") references ${table} (id) on delete cascade`;

async function addMessages(schema: Schema): Promise<void> {
  await schema.addColumns('users', { notifyBy: 'text' });
  await schema.run(`update users set "notifyBy" = 'mail'`);
  await schema.table(
    'notifications',
    {
      id: 'id',
      userId: 'integer!',
      at: 'text!',
      subject: 'text!',
      body: 'text!',
      path: 'text',
      isRead: 'boolean',
      awaitsDigest: 'boolean',
    },
    cascade('userId', 'users'),
  );
  await schema.index('notifications', ['userId', 'isRead']);
  await schema.run(
    'create index notifications_digest_index on notifications ("userId") where "awaitsDigest" = 1',
  );
  await schema.table(
    'comments',
    { id: 'id', bookingId: 'integer!', authorId: 'integer!', at: 'text!', text: 'text!' },
    cascade('bookingId', 'bookings'),
    cascade('authorId', 'users'),
  );
  await schema.index('comments', ['bookingId']);
}

async function addLinks(schema: Schema): Promise<void> {
  await schema.table(
    'shares',
    {
      id: 'id',
      kind: 'text!',
      recordId: 'integer!',
      tokenHash: 'text!',
      createdById: 'integer!',
      language: 'text!',
      createdAt: 'text!',
      expiresAt: 'text!',
      opens: 'integer!',
      lastOpenedAt: 'text',
    },
    cascade('createdById', 'users'),
  );
  await schema.index('shares', ['tokenHash'], { unique: true });
  await schema.index('shares', ['kind', 'recordId']);
  await schema.table(
    'calendar_feeds',
    { userId: 'integer!', tokenHash: 'text!' },
    'primary key ("userId")',
    cascade('userId', 'users'),
  );
  await schema.index('calendar_feeds', ['tokenHash'], { unique: true });
}

async function addQuotes(schema: Schema): Promise<void> {
  await schema.records('quotes', {
    code: 'sortable',
    date: 'text',
    producerId: '->contacts!',
    projectId: '->projects!',
    concept: 'sortable!',
    validUntil: 'text',
    holdsDates: 'boolean',
    conditions: 'text',
    taxBaseCents: 'money!',
    vatCents: 'money!',
    totalCents: 'money!',
    status: 'text!',
    decidedAt: 'text',
    decidedBy: 'sortable',
    reason: 'text',
  });
  await schema.index('quotes', ['code'], { unique: true });
  await schema.childRows('quotes', 'lines', {
    date: 'text',
    startTime: 'text',
    venueId: '->contacts',
    description: 'text!',
    unitPriceCents: 'money!',
    quantity: 'decimal!',
    vatRate: 'decimal!',
    exemption: 'text',
  });
  await schema.table('quote_counters', { year: 'integer!', lastNumber: 'integer!' }, 'primary key (year)');
}

export async function up(schema: Schema): Promise<void> {
  await addMessages(schema);
  await addLinks(schema);
  await addQuotes(schema);
  await schema.records('tours', { name: 'sortable!', projectId: '->projects!', notes: 'text' });
  await schema.records('absences', {
    userId: '->users',
    startDate: 'text!',
    endDate: 'text',
    note: 'sortable',
  });
  await schema.addColumns('bookings', { tourId: '->tours', quoteId: '->quotes', dueCents: 'money' });
  await schema.addColumns('invoices_lines', { bookingId: '->bookings' });
  await schema.index('booking_drafts', ['resource', 'recordId']);
  await schema.addColumns('contracts', { annulReason: 'sortable' });
  await schema.childRows('contracts', 'acceptances', {
    at: 'text!',
    userId: '->users!',
    fileId: '->files!',
    sha256: 'text!',
  });
}
