/**
 * Whether an IBAN is the one that its payee is known by. It compares what a file says with the payee's history,
 * which every write leaves, so it does not matter by which route an IBAN was changed.
 */
import { sql } from 'kysely';
import { isAdmin } from '@platform/domain/roles';
import type { BaseContext } from '@platform/server/context';

type PayeeTable = 'users' | 'contacts';

declare module '@platform/server/db/tables' {
  interface Tables {
    confirmed_ibans: { payee: PayeeTable; payeeId: number; iban: string };
  }
}

export interface Payee {
  table: PayeeTable;
  id: number;
  /** The member whose own invoices this supplier stands for. */
  freelancerId?: number | null;
}

interface IbanChange {
  at: string;
  actorName: string | null;
  from: string | null;
  to: string | null;
  /** It came with the new record, or an admin entered it. */
  isVouched: boolean;
}

export interface IbanDoubt {
  /** Null where they had none. */
  knownIban: string | null;
  lastChange?: IbanChange;
}

/** Oldest first. */
async function loadChanges({ db }: BaseContext, { table, id }: Payee): Promise<IbanChange[]> {
  const entries = await db
    .selectFrom('audit')
    .leftJoin('users as actor', 'actor.id', 'audit.actorId')
    .select(['at', 'actorName', 'action', 'changes', 'actor.role'])
    .where('resource', '=', table)
    .where('recordId', '=', id)
    .where('changes', 'like', '%"iban":[%')
    .orderBy('audit.id')
    .execute();
  return entries.flatMap(({ at, actorName, action, changes, role }) => {
    const { iban } = JSON.parse(changes) as { iban?: [string | null, string | null] };
    const isVouched = action === 'create' || (role !== null && isAdmin(role));
    return iban ? { at, actorName, from: iban[0], to: iban[1], isVouched } : [];
  });
}

async function loadConfirmed({ db }: BaseContext, { table, id }: Payee): Promise<string | undefined> {
  const row = await db
    .selectFrom('confirmed_ibans')
    .select('iban')
    .where('payee', '=', table)
    .where('payeeId', '=', id)
    .executeTakeFirst();
  return row?.iban;
}

/** The IBAN that an admin last confirmed, or else the first. Undefined where there has never been one. */
async function loadKnownIban(ctx: BaseContext, payee: Payee): Promise<string | null | undefined> {
  const confirmed = await loadConfirmed(ctx, payee);
  if (confirmed) return confirmed;
  const [first] = await loadChanges(ctx, payee);
  return first && (first.from ?? (first.isVouched ? first.to : null));
}

/** A second record of the same supplier, or a contact made for a freelancer, must not be a way round the flag. */
async function loadEarlierRecords({ db }: BaseContext, { table, id, freelancerId }: Payee): Promise<Payee[]> {
  if (table === 'users') return [];
  const { rows } = await sql<{ id: number }>`select id from contacts
    where id < ${id} and "taxId" = (select "taxId" from contacts where id = ${id}) order by id`.execute(db);
  return [
    ...rows.map((row) => ({ table, id: row.id })),
    ...(freelancerId ? [{ table: 'users' as const, id: freelancerId }] : []),
  ];
}

export async function findIbanDoubt(
  ctx: BaseContext,
  payee: Payee,
  iban: string,
): Promise<IbanDoubt | undefined> {
  if ((await loadConfirmed(ctx, payee)) === iban) return undefined;
  const records = [payee, ...(await loadEarlierRecords(ctx, payee))];
  for (const record of records) {
    const knownIban = await loadKnownIban(ctx, record);
    if (knownIban === undefined || knownIban === iban) continue;
    for (const holder of records) {
      const lastChange = (await loadChanges(ctx, holder)).findLast(({ to }) => to === iban);
      if (lastChange) return { knownIban, lastChange };
    }
    return { knownIban };
  }
  return undefined;
}

export async function confirmIban({ db }: BaseContext, { table, id }: Payee, iban: string): Promise<void> {
  await db
    .insertInto('confirmed_ibans')
    .values({ payee: table, payeeId: id, iban })
    .onConflict((clash) => clash.columns(['payee', 'payeeId']).doUpdateSet({ iban }))
    .execute();
}

export async function forgetConfirmedIban({ db }: BaseContext, { table, id }: Payee): Promise<void> {
  await db.deleteFrom('confirmed_ibans').where('payee', '=', table).where('payeeId', '=', id).execute();
}
