import { defineResource } from '@platform/domain/resource';
import { ADMINS } from '@platform/domain/roles';

const rate = { kind: 'percent', required: true } as const;
const amount = { kind: 'money', required: true, min: 1, max: 10_000_000 } as const;

/** The tables that an admin adds to those that come with the program. */
export const rateTables = defineResource({
  name: 'rate-tables',
  area: 'bills',
  fields: {
    validFrom: { kind: 'date', required: true },
    source: { kind: 'text', required: true },

    commonEmployerRate: rate,
    commonWorkerRate: rate,
    equityEmployerRate: rate,
    equityWorkerRate: rate,
    permanentEmployerRate: rate,
    permanentWorkerRate: rate,
    temporaryEmployerRate: rate,
    temporaryWorkerRate: rate,
    trainingEmployerRate: rate,
    trainingWorkerRate: rate,
    fogasaRate: rate,
    surchargeCents: { ...amount, min: 0 },

    group1MinimumCents: amount,
    group2MinimumCents: amount,
    group3MinimumCents: amount,
    minimumBaseCents: amount,
    maximumBaseCents: amount,

    band1LimitCents: amount,
    band1BaseCents: amount,
    band2LimitCents: amount,
    band2BaseCents: amount,
    band3LimitCents: amount,
    band3BaseCents: amount,
    band4BaseCents: amount,

    solidarity1EmployerRate: rate,
    solidarity1WorkerRate: rate,
    solidarity2EmployerRate: rate,
    solidarity2WorkerRate: rate,
    solidarity3EmployerRate: rate,
    solidarity3WorkerRate: rate,

    kmCents: { ...amount, max: 1_000 },
    mealCents: amount,
    mealOvernightCents: amount,
    mealAbroadCents: amount,
    mealAbroadOvernightCents: amount,
  },
  title: ['validFrom'],
  columns: ['validFrom', 'source'],
  sort: '-validFrom',
  grants: [{ to: ADMINS, can: ['read', 'create', 'update', 'delete'] }],
});
