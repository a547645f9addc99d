import { composeIBAN } from 'ibantools';
import { CONTACTS, COOPERATIVE, OPENING, PEOPLE, PROJECTS, TERMS } from '../story/cast';

const ADDRESS = { address: 'Praza do Exemplo 3', postalCode: '15702', city: 'Santiago de Compostela' };

const BANK_RULES = {
  TGSS: 'socialSecurity',
  'modelo 303': 'vat',
  'AEAT retenciones': 'withholding',
  'Comision de mantenimiento': 'bankFees',
};

const ibanNumber = (number: number) =>
  composeIBAN({ countryCode: 'ES', bban: spanishAccount(String(number).padStart(10, '0')) });

/** A made-up bank and branch, with the two check digits of a Spanish account. */
function spanishAccount(account: string) {
  const weighted = [...account].reduce((sum, digit, index) => sum + digit * (2 ** index % 11), 0);
  const check = 11 - (weighted % 11);
  return `000000000${{ 10: 1, 11: 0 }[check] ?? check}${account}`;
}

function socialSecurityNumber(serial: number) {
  const digits = `15${10_000_000 + serial}`;
  return digits + String(Number(digits) % 97).padStart(2, '0');
}

async function addPerson(app, username: string, serial: number) {
  const { name, surname, dni, hiredAs, group, irpfRate, isMember } = PEOPLE[username];
  const account = await app.addAccount({ username });
  await app.admin.update('users', account.id, {
    ...{ name, surname, dni, irpfRate, ...ADDRESS, birthday: '1990-05-17' },
    profileType: hiredAs === 'freelance' ? 'freelancer' : 'individual',
    contributionGroup: group,
    paysFee: isMember,
    iban: ibanNumber(serial),
    socialSecurityNumber: socialSecurityNumber(serial),
  });
  return account;
}

export const membersOf = (office, shares) =>
  Object.entries(shares).map(([who, share]) => ({ userId: office.people[who].id, share }));

/**
 * Sets up an empty installation. The office knows each record by its key in the story. From `outside` it gets
 * only what others would send it: the bank's statements and the bureau's payslip.
 */
export async function openOffice(app, outside) {
  const { admin, editor } = app;
  const office = {
    ...{ app, admin, editor, outside },
    ...{ people: {}, contacts: {}, projects: {}, bookings: {}, invoices: {}, purchases: {}, settlements: {} },
    ...{ files: [], returns: {}, stock: {} },
  };
  await admin.configure('organisation', COOPERATIVE);
  await admin.configure('billing', { iban: TERMS.iban });
  await admin.configure('pay', { commissionRate: TERMS.commissionRate, severanceFrom: TERMS.severanceFrom });
  await admin.configure('membership', { feeCents: TERMS.monthlyFee });
  for (const [text, category] of Object.entries(BANK_RULES))
    await admin.create('bank-rules', { text, category });

  let serial = 0;
  for (const key of Object.keys(PEOPLE)) office.people[key] = await addPerson(app, key, ++serial);
  for (const [key, contact] of Object.entries(CONTACTS)) {
    const details = { ...ADDRESS, email: `${key}@example.org`, iban: ibanNumber(++serial), ...contact };
    office.contacts[key] = (await admin.create('contacts', details)).id;
  }
  for (const [key, { shares, ...project }] of Object.entries(PROJECTS))
    office.projects[key] = (
      await admin.create('projects', { ...project, members: membersOf(office, shares) })
    ).id;

  const open = (values) => admin.create('opening-balances', { date: OPENING.on, ...values });
  await open({ account: '572', debitCents: OPENING.bank });
  await open({ account: '112', creditCents: OPENING.reserve });
  for (const [key, { isMember }] of Object.entries(PEOPLE))
    if (isMember) await open({ account: '1000', creditCents: TERMS.capital, userId: office.people[key].id });
  return office;
}
