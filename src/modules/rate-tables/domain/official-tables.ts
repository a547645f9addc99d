import type { RateTable } from './terms';

const UNCHANGED_IN_2026 = {
  commonEmployerRate: 23.6,
  commonWorkerRate: 4.7,
  permanentEmployerRate: 5.5,
  permanentWorkerRate: 1.55,
  temporaryEmployerRate: 6.7,
  temporaryWorkerRate: 1.6,
  trainingEmployerRate: 0.6,
  trainingWorkerRate: 0.1,
  fogasaRate: 0.2,
  // Orden HFP/792/2023 and the IRPF regulation, art. 9.
  kmCents: 26,
  mealCents: 26_67,
  mealOvernightCents: 53_34,
  mealAbroadCents: 48_08,
  mealAbroadOvernightCents: 91_35,
};

/** In each order: bases in art. 3, rates in 4, 16 and 33, artists in 11, solidarity in 17, the surcharge in 28. */
const TABLE_OF_2026: RateTable = {
  validFrom: '2026-01-01',
  source: 'Orden PJC/297/2026',
  ...UNCHANGED_IN_2026,
  equityEmployerRate: 0.75,
  equityWorkerRate: 0.15,
  surchargeCents: 33_62,
  group1MinimumCents: 1989_30,
  group2MinimumCents: 1649_70,
  group3MinimumCents: 1435_20,
  minimumBaseCents: 1424_40,
  maximumBaseCents: 5101_20,
  band1LimitCents: 577_00,
  band1BaseCents: 340_00,
  band2LimitCents: 1038_00,
  band2BaseCents: 428_00,
  band3LimitCents: 1737_00,
  band3BaseCents: 511_00,
  band4BaseCents: 678_60,
  solidarity1EmployerRate: 0.96,
  solidarity1WorkerRate: 0.19,
  solidarity2EmployerRate: 1.04,
  solidarity2WorkerRate: 0.21,
  solidarity3EmployerRate: 1.22,
  solidarity3WorkerRate: 0.24,
};

const PROVISIONAL_SOURCE = 'Provisional: LGSS, RD 1013/2026, RDL 3/2026';

/** It stands in until the year's order is published. */
export const isProvisional = ({ source }: RateTable): boolean => source === PROVISIONAL_SOURCE;

export const OFFICIAL_TABLES: readonly RateTable[] = [
  {
    // The maximum base and the artists' bands stay those of 2026 until the year's order (RDL 3/2026, art. 3.1).
    ...TABLE_OF_2026,
    validFrom: '2027-01-01',
    source: PROVISIONAL_SOURCE,
    // LGSS, transitional provisions 42 and 43. Solidarity is split as common contingencies are, 23.6 to 4.7.
    equityEmployerRate: 0.83,
    equityWorkerRate: 0.17,
    solidarity1EmployerRate: 1.15,
    solidarity1WorkerRate: 0.23,
    solidarity2EmployerRate: 1.25,
    solidarity2WorkerRate: 0.25,
    solidarity3EmployerRate: 1.46,
    solidarity3WorkerRate: 0.29,
    // The minimum wage of 1,286 plus a sixth (LGSS, art. 19.2). The other minimums and the surcharge rise as it does, from 1,221.
    minimumBaseCents: 1500_33,
    group1MinimumCents: 2095_20,
    group2MinimumCents: 1737_52,
    group3MinimumCents: 1511_60,
    surchargeCents: 35_41,
  },
  TABLE_OF_2026,
  {
    validFrom: '2025-01-01',
    source: 'Orden PJC/178/2025',
    ...UNCHANGED_IN_2026,
    equityEmployerRate: 0.67,
    equityWorkerRate: 0.13,
    surchargeCents: 32_60,
    group1MinimumCents: 1929_00,
    group2MinimumCents: 1599_60,
    group3MinimumCents: 1391_70,
    minimumBaseCents: 1381_20,
    maximumBaseCents: 4909_50,
    band1LimitCents: 555_00,
    band1BaseCents: 327_00,
    band2LimitCents: 999_00,
    band2BaseCents: 412_00,
    band3LimitCents: 1672_00,
    band3BaseCents: 492_00,
    band4BaseCents: 653_10,
    solidarity1EmployerRate: 0.77,
    solidarity1WorkerRate: 0.15,
    solidarity2EmployerRate: 0.83,
    solidarity2WorkerRate: 0.17,
    solidarity3EmployerRate: 0.98,
    solidarity3WorkerRate: 0.19,
  },
];
