/**
 * Unless it says otherwise, a job is booked two weeks ahead, invoiced the next day, settled on the third
 * and collected 25 days after its invoice. A step that is `null` is left to the incidents, or never happens.
 */
export const JOBS = {
  carme: { date: '2026-07-16', project: 'trio', customer: 'council', fee: 1800_00, booked: null },
  santiago: { date: '2026-07-24', project: 'trio', customer: 'club', fee: 1200_00, collected: null },
  roque: { date: '2026-08-15', project: 'trio', customer: 'council', fee: 2400_00 },
  verbena: {
    ...{ date: '2026-08-22', project: 'trio', customer: 'parish', fee: 2000_00 },
    invoiced: '2026-08-24',
  },
  vendima: {
    ...{ date: '2026-09-05', project: 'band', customer: 'festival', fee: 3000_00 },
    ...{ settled: '2026-09-09', collected: '2026-10-02' },
  },
  fume: { date: '2026-09-12', project: 'trio', customer: 'defaulter', fee: 1500_00, collected: null },
  migueis: { date: '2026-09-28', project: 'trio', customer: 'club', fee: 900_00, invoiced: '2026-10-10' },
  outono: { date: '2026-10-17', project: 'trio', customer: 'council', fee: 1500_00 },
  magosto: { date: '2026-11-06', project: 'trio', customer: 'club', fee: 1200_00 },
  porto: { date: '2026-11-21', project: 'solo', customer: 'porto', fee: 1600_00 },
  nadal: { date: '2026-12-12', project: 'trio', customer: 'club', fee: 1400_00, collected: '2027-02-08' },
  panxolinas: { date: '2026-12-19', project: 'solo', customer: 'council', fee: 1300_00, sharedOut: 1030_00 },
  finDeAno: {
    ...{ date: '2026-12-31', project: 'trio', customer: 'festival', fee: 3600_00 },
    ...{ invoiced: '2027-01-04', settled: '2027-01-05' },
  },
  reis: { date: '2027-01-09', project: 'trio', customer: 'parish', fee: 1600_00, collected: '2027-03-10' },
  amaro: { date: '2027-01-15', project: 'solo', customer: 'parish', fee: 800_00, collected: '2027-03-10' },
  entroido: { date: '2027-02-06', project: 'trio', customer: 'club', fee: 2100_00, collected: null },
  cinza: { date: '2027-02-10', project: 'band', customer: 'council', fee: 2100_00, collected: '2027-04-14' },
  despedida: { date: '2027-03-06', project: 'trio', customer: 'club', fee: 1800_00, collected: '2027-04-02' },
  pascua: { date: '2027-03-27', project: 'solo', customer: 'festival', fee: 780_00, invoiced: '2027-04-26' },
  abril: { date: '2027-04-17', project: 'trio', customer: 'council', fee: 2700_00 },
  maios: { date: '2027-04-30', project: 'solo', customer: 'club', fee: 1100_00 },
  letras: { date: '2027-05-17', project: 'trio', customer: 'council', fee: 3300_00 },
  ascension: { date: '2027-05-29', project: 'trio', customer: 'festival', fee: 4200_00 },
  sanXoan: { date: '2027-06-23', project: 'band', customer: 'parish', fee: 4900_00 },
};

/** Ten nights, which together pass August's maximum base. Each is a job of its own, on one invoice. */
export const TOUR = {
  name: 'Xira de verán',
  project: 'solo',
  customer: 'festival',
  fee: 2300_00,
  dates: ['03', '04', '05', '06', '07', '10', '11', '12', '13', '14'].map((day) => `2026-08-${day}`),
};
