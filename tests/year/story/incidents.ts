import { TOUR } from './jobs';

/** All that is not routine. `mistake` marks where one is made; it is mended about a month later. */
const SUMMER = [
  { on: '2026-07-01', do: 'hire', who: 'sabela' },
  { on: '2026-07-02', do: 'quote', jobs: ['carme'], concept: 'Festas do Carme' },
  { on: '2026-07-06', do: 'quote', jobs: TOUR.dates, concept: TOUR.name },
  { on: '2026-07-07', do: 'loseQuote', project: 'band', customer: 'club', date: '2026-09-19', fee: 5000_00 },
  { on: '2026-07-17', do: 'travel', who: 'anton', job: 'carme', km: 180, tolls: 12_40, meals: 40_00 },
  { on: '2026-07-20', do: 'advance', who: 'uxia', cents: 900_00 },
  { on: '2026-08-14', do: 'substitute', job: 'roque', out: 'carla', in: 'dani' },
  { on: '2026-08-17', do: 'invoiceTour', invoice: 'tour', jobs: TOUR.dates },
  { on: '2026-08-18', do: 'settleTour', jobs: TOUR.dates },
  { on: '2026-08-19', do: 'collect', invoice: 'santiago', cents: 1492_00 },
  { on: '2026-08-21', do: 'collect', invoice: 'tour', cents: 15_000_00 },
  { on: '2026-08-22', do: 'rainOff', job: 'verbena', due: 1000_00 },
  { on: '2026-08-31', do: 'annulContracts', job: 'verbena' },
  { on: '2026-09-06', do: 'buy', purchase: 'van', from: 'vans', base: 180_00, job: 'vendima' },
  { on: '2026-09-08', do: 'creditNote', purchase: 'van', base: 30_00 },
  { on: '2026-09-14', do: 'billShare', job: 'vendima', who: 'xoan' },
  { on: '2026-09-18', do: 'collect', invoice: 'tour' },
  {
    ...{ on: '2026-09-21', do: 'buy', purchase: 'posters', from: 'printer', due: '2026-11-05' },
    ...{ base: 1200_00, mistake: 'The invoice says 1,020.00' },
  },
];

const AUTUMN = [
  { on: '2026-10-06', do: 'getGrant', cents: 12_000_00 },
  { on: '2026-10-11', do: 'useCredit', invoice: 'migueis' },
  { on: '2026-10-15', do: 'bureauPayslip', who: 'uxia', month: '2026-09', netHigherBy: 4_10 },
  { on: '2026-10-21', do: 'remind', invoice: 'fume' },
  { on: '2026-10-26', do: 'retypePurchase', purchase: 'posters', base: 1020_00 },
  { on: '2026-10-27', do: 'rectifyVat', quarter: '2026-3' },
  { on: '2026-11-03', do: 'ticket', who: 'anton', project: 'trio', cents: 45_90 },
  { on: '2026-11-16', do: 'remind', invoice: 'fume' },
  { on: '2026-11-18', do: 'insure', cents: 312_50, mistake: 'It is matched as a bank fee' },
  { on: '2026-12-02', do: 'discount', invoice: 'outono', base: 200_00 },
  { on: '2026-12-02', do: 'refund', invoice: 'outono' },
  { on: '2026-12-03', do: 'travelLate', who: 'iria', job: 'porto', km: 460, meals: 60_00, abroad: true },
  { on: '2026-12-09', do: 'resettle', job: 'magosto', out: 'carla', in: 'dani' },
  { on: '2026-12-14', do: 'remind', invoice: 'fume' },
  { on: '2026-12-15', do: 'handInForm145', who: 'anton', children: [2021], irpfRate: 2 },
];

const WINTER = [
  { on: '2027-01-02', do: 'setIrpfRate', who: 'iria', irpfRate: 18 },
  { on: '2027-01-07', do: 'rematchInsurance' },
  { on: '2027-01-12', do: 'reissue', invoice: 'nadal', customer: 'council' },
  { on: '2027-01-18', do: 'takeCash', invoice: 'reis', cents: 500_00, mistake: 'It was for amaro' },
  { on: '2027-01-25', do: 'resettle', job: 'panxolinas', sharedOut: 1300_00 },
  { on: '2027-01-29', do: 'fileYearly', forms: ['390', '190'], year: 2026 },
  { on: '2027-02-03', do: 'advance', who: 'uxia', cents: 200_00, mistake: 'It went to Antón' },
  { on: '2027-02-15', do: 'billShare', job: 'cinza', who: 'xoan' },
  { on: '2027-02-17', do: 'moveCash', from: 'reis', to: 'amaro' },
  { on: '2027-02-19', do: 'getGrant', cents: 14_000_00 },
  { on: '2027-02-22', do: 'buy', purchase: 'speakers', from: 'sound', base: 14_000_00, account: '217' },
  { on: '2027-02-24', do: 'collect', invoice: 'entroido', mistake: 'cinza' },
  { on: '2027-02-25', do: 'fileYearly', forms: ['347'], year: 2026 },
  { on: '2027-03-04', do: 'moveAdvance', from: 'uxia', to: 'anton' },
  { on: '2027-03-15', do: 'leave', who: 'carla', project: 'trio', successor: 'dani' },
  { on: '2027-03-16', do: 'join', who: 'dani' },
];

const SPRING = [
  { on: '2027-04-02', do: 'rematchIncome', from: 'cinza', to: 'entroido' },
  { on: '2027-04-06', do: 'finalRates' },
  { on: '2027-04-19', do: 'recoverVat', invoice: 'fume' },
  { on: '2027-05-11', do: 'squareUp', who: 'carla' },
  { on: '2027-05-20', do: 'allotResult', year: 2026, toReserve: 1000_00 },
  { on: '2027-06-02', do: 'resettle', job: 'maios', date: '2027-05-01' },
  { on: '2027-06-07', do: 'anonymise', who: 'carla' },
  { on: '2027-06-15', do: 'writeOff', invoice: 'fume' },
  { on: '2027-06-27', do: 'billShare', job: 'sanXoan', who: 'xoan' },
  { on: '2027-06-30', do: 'endContract', who: 'sabela' },
  { on: '2027-06-30', do: 'endLease' },
  { on: '2027-07-02', do: 'desk' },
];

export const INCIDENTS = [...SUMMER, ...AUTUMN, ...WINTER, ...SPRING];
