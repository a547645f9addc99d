import type { Schema } from '@platform/server/db/schema';

// The account's own search text holds its DNI, e-mail and address, so the view builds one from the
// sort keys of the public fields. Its version and dates say nothing of changes to the account.
const DIRECTORY = `
  create view directory as
  select id, 1 as version, "createdAt", "createdAt" as "updatedAt", label, "labelKey",
    name, "nameKey", surname, "surnameKey", "pictureId", profession, "professionKey",
    province, "provinceKey", interests, "interestsKey", summary, socials,
    replace(
      "labelKey" || ' ' || coalesce("professionKey", '') || ' ' || coalesce("provinceKey", '')
        || ' ' || coalesce("interestsKey", ''),
      '~', ''
    ) as "searchText"
  from users
  where "inDirectory" = 1 and status = 'active'`;

export async function up(schema: Schema): Promise<void> {
  await schema.records('challenges', {
    title: 'sortable!',
    reward: 'sortable',
    deadline: 'text!',
    brief: 'text',
    outcome: 'text',
    status: 'text!',
  });
  await schema.records('challenge_entries', {
    challengeId: '->challenges!',
    userId: '->users!',
    status: 'text!',
    submittedAt: 'text',
    submission: 'text',
    link: 'text',
    fileId: '->files',
  });
  await schema.index('challenge_entries', ['challengeId', 'userId'], { unique: true });

  await schema.records('employment', {
    role: 'sortable!',
    projectId: '->projects',
    startDate: 'text!',
    endDate: 'text',
    place: 'sortable',
    payCents: 'money',
    closingDate: 'text!',
    contractType: 'text!',
    description: 'text',
    status: 'text!',
  });
  await schema.records('employment_applications', {
    employmentId: '->employment!',
    userId: '->users!',
    message: 'text',
    curriculumId: '->files',
    status: 'text!',
    contractId: '->contracts',
  });
  await schema.index('employment_applications', ['employmentId', 'userId'], { unique: true });

  await schema.records('news', {
    title: 'sortable!',
    body: 'text!',
    pictureId: '->files',
    publishDate: 'text',
    pinned: 'boolean',
    status: 'text!',
  });
  await schema.index('news', ['status', 'publishDate']);

  await schema.records('regulations', {
    title: 'sortable!',
    reference: 'sortable',
    link: 'text',
    fileId: '->files',
    topic: 'text!',
    inForceFrom: 'text',
    inForceTo: 'text',
    internal: 'boolean',
    summary: 'text',
    edition: 'integer!',
    status: 'text!',
  });
  await schema.records('regulation_acknowledgements', {
    regulationId: '->regulations!',
    userId: '->users!',
    edition: 'integer!',
  });
  await schema.index('regulation_acknowledgements', ['regulationId', 'userId', 'edition'], { unique: true });

  await schema.run(DIRECTORY);
}
