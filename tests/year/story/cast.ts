/** A made-up cooperative. Amounts are cents. */

export const COOPERATIVE = {
  name: 'Beiramar, S. Coop. Galega',
  taxId: 'F99999021',
  address: 'Rúa do Exemplo 1',
  postalCode: '15701',
  city: 'Santiago de Compostela',
};

export const TERMS = {
  iban: 'ES9121000418450200051332',
  commissionRate: 10,
  monthlyFee: 12_00,
  capital: 300_00,
  /** The day on which RD 607/2026 comes into force. */
  severanceFrom: '2027-05-25',
};

export const OPENING = { on: '2026-06-30', bank: 21_800_00, reserve: 20_000_00 };

const artist = { hiredAs: 'artistic', group: '3', irpfRate: 2, isMember: true };

export const PEOPLE = {
  uxia: { ...artist, name: 'Uxía', surname: 'Núñez Rial', dni: '00000014Z' },
  anton: { ...artist, name: 'Antón', surname: 'Pazos Lema', dni: '00000015S' },
  carla: { ...artist, name: 'Carla', surname: 'Outeiro Sar', dni: '00000016Q' },
  iria: { ...artist, name: 'Iria', surname: 'Baamonde Cid', dni: '00000017V', irpfRate: 15 },
  dani: { ...artist, name: 'Dani', surname: 'Freire Mouzo', dni: '00000018H', isMember: false },
  brais: {
    ...artist,
    name: 'Brais',
    surname: 'Lois Vila',
    dni: '00000019L',
    hiredAs: 'fixed_term',
    group: '5',
  },
  sabela: {
    ...{ name: 'Sabela', surname: 'Varela Pin', dni: '00000020C' },
    ...{ hiredAs: 'member', group: '5', irpfRate: 12, isMember: true },
  },
  xoan: { name: 'Xoán', surname: 'Teixeira Bao', dni: '00000021K', hiredAs: 'freelance', isMember: false },
};

/** `shares` is each person's part of a fee. */
export const PROJECTS = {
  trio: { name: 'Trío Lúa', fundRate: 4, shares: { uxia: 1, anton: 1, carla: 1 } },
  solo: { name: 'Iria Baamonde', shares: { iria: 1 } },
  band: { name: 'Banda do Sar', shares: { uxia: 2, anton: 2, brais: 1, xoan: 2 } },
};

export const CONTACTS = {
  council: { name: 'Concello de Exemplo', taxId: 'P9999901C' },
  club: { name: 'Sala Nova, S.L.', taxId: 'B99999039' },
  festival: { name: 'Festival Muíño, S.L.', taxId: 'B99999047' },
  parish: { name: 'Comisión de Festas do Val', taxId: 'G99999054' },
  defaulter: { name: 'Eventos Fume, S.L.', taxId: 'B99999062' },
  porto: { name: 'Casa do Exemplo, Lda.', taxId: 'PT999999990', country: 'PT', postalCode: '4000-001' },
  landlord: { name: 'Locais Sar, S.L.', taxId: 'B99999070' },
  vans: { name: 'Furgonetas Ulla, S.L.', taxId: 'B99999088' },
  printer: { name: 'Gráficas Tambre, S.L.', taxId: 'B99999096' },
  sound: { name: 'Son Atlántico, S.L.', taxId: 'B99999104' },
};

/** The order for 2027 is not out as this is written, so these figures are made up. */
export const FINAL_RATES = {
  maximumBase: 5300_10,
  minimumBase: 1500_30,
  group3Minimum: 1511_70,
  surcharge: 35_40,
  bands: [
    [600_00, 353_00],
    [1078_00, 445_00],
    [1805_00, 531_00],
  ],
  topBandBase: 705_00,
};
