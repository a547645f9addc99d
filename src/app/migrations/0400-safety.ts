import type { Schema } from '@platform/server/db/schema';

export async function up(schema: Schema): Promise<void> {
  await schema.records('academy', {
    title: 'sortable!',
    topic: 'text!',
    hours: 'decimal!',
    passMark: 'decimal!',
    validMonths: 'integer',
    summary: 'text',
    status: 'text!',
  });
  await schema.childRows('academy', 'lessons', { title: 'text!', body: 'text!' });
  await schema.childRows('academy', 'questions', {
    question: 'text!',
    optionA: 'text!',
    optionB: 'text!',
    optionC: 'text',
    optionD: 'text',
    answer: 'text!',
  });
  await schema.table(
    'quiz_attempts',
    {
      id: 'id',
      academyId: 'integer!',
      userId: 'integer!',
      date: 'text!',
      correct: 'integer!',
      total: 'integer!',
      passed: 'boolean',
    },
    'foreign key ("academyId") references academy (id) on delete cascade',
    'foreign key ("userId") references users (id) on delete cascade',
  );
  await schema.index('quiz_attempts', ['userId', 'academyId']);

  await schema.records('training', {
    userId: '->users!',
    course: 'sortable!',
    topic: 'text!',
    date: 'text!',
    hours: 'decimal',
    provider: 'sortable',
    certificateId: '->files',
    expiresOn: 'text',
    academyId: '->academy',
    acknowledgedAt: 'text',
  });

  await schema.records('ppe', {
    item: 'sortable!',
    equipment: 'text!',
    riskCovered: 'sortable',
    size: 'sortable',
    userId: '->users!',
    deliveredOn: 'text!',
    expiresOn: 'text',
    acknowledgedAt: 'text',
  });

  await schema.records('health_monitoring', {
    userId: '->users!',
    offeredOn: 'text!',
    status: 'text!',
    answeredAt: 'text',
    examOn: 'text',
    conclusion: 'text',
    adaptations: 'sortable',
    nextOn: 'text',
  });

  await schema.records('risk_analysis', {
    title: 'sortable!',
    job: 'sortable',
    bookingId: '->bookings',
    date: 'text!',
    reviewOn: 'text',
    assessor: 'sortable',
    level: 'text',
  });
  await schema.childRows('risk_analysis', 'hazards', {
    hazard: 'text!',
    probability: 'text!',
    consequence: 'text!',
    level: 'text',
    measures: 'text',
    ownerId: '->users',
    deadline: 'text',
    doneOn: 'text',
  });
  await schema.childRows('risk_analysis', 'requiredTraining', { topic: 'text!' });
  await schema.childRows('risk_analysis', 'requiredEquipment', { equipment: 'text!' });
}
