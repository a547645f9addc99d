import { FINAL_RATES } from '../story/cast';

/** Orden PJC/297/2026. A pair of rates is the employer's and the worker's. */
const RATES_2026 = {
  common: [23.6, 4.7],
  equity: [0.75, 0.15],
  unemployment: { permanent: [5.5, 1.55], temporary: [6.7, 1.6] },
  training: [0.6, 0.1],
  fogasa: [0.2, 0],
  accidents: [1.5, 0],
  solidarity: [
    [0.96, 0.19],
    [1.04, 0.21],
    [1.22, 0.24],
  ],
  maximumBase: 5101_20,
  minimumBase: 1424_40,
  surcharge: 33_62,
  /** An artist's pay for a day, up to which each base applies. */
  bands: [
    [577_00, 340_00],
    [1038_00, 428_00],
    [1737_00, 511_00],
  ],
  topBandBase: 678_60,
};

/** What the LGSS fixes for 2027. The minimum wage goes from 1,221 to 1,286, and the surcharge rises with it. */
const PROVISIONAL_2027 = {
  ...RATES_2026,
  equity: [0.83, 0.17],
  solidarity: [
    [1.15, 0.23],
    [1.25, 0.25],
    [1.46, 0.29],
  ],
  minimumBase: 1500_33,
  surcharge: 35_41,
};

export function ratesOn(day: string, { hasFinalRates }) {
  if (day < '2027') return RATES_2026;
  return hasFinalRates ? { ...PROVISIONAL_2027, ...FINAL_RATES } : PROVISIONAL_2027;
}

/** IRPF regulation, art. 9, for a trip with no night away. */
export const EXEMPT_TRAVEL = { km: 26, meals: 26_67, mealsAbroad: 48_08 };
