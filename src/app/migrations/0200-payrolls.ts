import type { Columns, Schema } from '@platform/server/db/schema';

const all = (type: Columns[string], names: string): Columns =>
  Object.fromEntries(names.split(/\s+/).map((name) => [name, type]));

const LIFECYCLE: Columns = { status: 'text!', paidOn: 'text', voidReason: 'sortable' };

export async function up(schema: Schema): Promise<void> {
  await schema.records('rate_tables', {
    validFrom: 'text!',
    source: 'sortable!',
    ...all(
      'decimal!',
      `commonEmployerRate commonWorkerRate equityEmployerRate equityWorkerRate permanentEmployerRate
      permanentWorkerRate temporaryEmployerRate temporaryWorkerRate trainingEmployerRate trainingWorkerRate
      fogasaRate solidarity1EmployerRate solidarity1WorkerRate solidarity2EmployerRate solidarity2WorkerRate
      solidarity3EmployerRate solidarity3WorkerRate`,
    ),
    ...all(
      'money!',
      `surchargeCents group1MinimumCents group2MinimumCents group3MinimumCents minimumBaseCents maximumBaseCents
      band1LimitCents band1BaseCents band2LimitCents band2BaseCents band3LimitCents band3BaseCents band4BaseCents
      kmCents mealCents mealOvernightCents mealAbroadCents mealAbroadOvernightCents`,
    ),
  });
  await schema.index('rate_tables', ['validFrom'], { unique: true });

  await schema.records('settlements', {
    date: 'text!',
    concept: 'sortable!',
    bookingId: '->bookings',
    projectId: '->projects',
    workDate: 'text',
    commissionRate: 'decimal',
    minimumCommissionCents: 'money',
    ...all('money!', 'chargeCents commissionCents expensesCents sharedCents'),
    replacesId: '->settlements',
    ...LIFECYCLE,
  });
  await schema.index('settlements', ['date', 'id']);

  await schema.records('payrolls', {
    date: 'text!',
    professionalId: '->users!',
    method: 'text',
    ...all('money', 'grossCents netCents companyCostCents budgetCents'),
    ...all('money', 'contributionBaseCents workerContributionsCents irpfCents'),
    ...all(
      'money!',
      'exemptCents taxableCents otherDeductionsCents employerContributionsCents leftoverCents',
    ),
    concept: 'sortable',
    contractType: 'text!',
    periodStart: 'text',
    periodEnd: 'text',
    days: 'integer',
    surchargeExempt: 'boolean',
    contributionGroup: 'text',
    irpfRate: 'decimal',
    documentId: '->files',
    breakdown: 'text',
    professionalTaxId: 'text',
    socialSecurityNumber: 'sortable',
    jobCategory: 'sortable',
    settlementId: '->settlements',
    bookingId: '->bookings',
    replacesId: '->payrolls',
    inBankFile: 'boolean',
    ...LIFECYCLE,
  });
  await schema.index('payrolls', ['date', 'id']);
  await schema.index('payrolls', ['paidOn']);

  await schema.records('trips', {
    travellerId: '->users',
    bookingId: '->bookings',
    origin: 'sortable!',
    destination: 'sortable!',
    startDate: 'text!',
    endDate: 'text',
    km: 'decimal',
    ...all('money', 'kmRateCents tollsCents lodgingCents mealsCents'),
    overnight: 'boolean',
    abroad: 'boolean',
    notes: 'text',
    ...all('money!', 'mileageCents totalCents exemptCents taxableCents'),
    status: 'text!',
    rejectionReason: 'sortable',
    settlementId: '->settlements',
  });
  await schema.index('trips', ['startDate', 'id']);
  await schema.childRows('trips', 'receipts', { fileId: '->files!' });

  await schema.childRows('settlements', 'lines', {
    userId: '->users!',
    contractType: 'text!',
    days: 'integer!',
    share: 'decimal!',
    contributionGroup: 'text',
    irpfRate: 'decimal',
    ...all(
      'money!',
      `shareCents exemptCents taxableCents employerContributionsCents leftoverCents grossCents
      workerContributionsCents irpfCents netCents`,
    ),
    payrollId: '->payrolls',
  });
  await schema.childRows('settlements', 'trips', { tripId: '->trips!', totalCents: 'money!' });
  await schema.childRows('settlements', 'costs', { description: 'text!', amountCents: 'money!' });
}
