/** Reads the program's figures, in the shape of the model's. */
import { addTo, withoutZeros } from '../model/arithmetic';

export const keyOf = ({ people }, userId: number) =>
  Object.keys(people).find((key) => people[key].id === userId);

/** The model keeps one account for members: what is owed to them (465) less what they owe (460). */
export function accountsOf(balances: [account: string, cents: number][]) {
  const accounts = {};
  for (const [account, cents] of balances) addTo(accounts, account === '460' ? '465' : account, cents);
  return withoutZeros(accounts);
}

export async function readPay(office, month: string) {
  const { people } = await office.admin.read(`/api/pay-months/${month}`);
  const paid = people.filter(({ grossCents }) => grossCents);
  return Object.fromEntries(
    paid.map((row) => [
      keyOf(office, row.userId),
      {
        ...{ gross: row.grossCents, exempt: row.exemptCents, irpf: row.irpfCents, net: row.netCents },
        ...{ employer: row.employerContributionsCents, worker: row.workerContributionsCents },
      },
    ]),
  );
}

export async function takeStock(office, { month }) {
  const { partner } = office.app;
  const balances = await partner.read('/api/ledger/balances');
  const owed = await partner.read('/api/invoices?_end=100&status_ne=draft&_fields=code,outstandingCents');
  const [members, capital] = [{}, {}];
  for (const [who, { id }] of Object.entries(office.people)) {
    const statement = await partner.read(`/api/users/${id}/statement`);
    [members[who], capital[who]] = [statement.balanceCents, statement.capital.balanceCents];
  }
  office.stock[month] = {
    accounts: accountsOf(balances.map((row) => [row.account, row.debitCents - row.creditCents])),
    members: withoutZeros(members),
    capital: withoutZeros(capital),
    invoices: withoutZeros(Object.fromEntries(owed.map((row) => [row.code, row.outstandingCents]))),
    pay: await readPay(office, month),
    reconciliation: (await office.admin.read('/api/bank-statements/reconciliation'))[0],
  };
}
