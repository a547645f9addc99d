/** The records of the forms that list people: one for each tax ID and kind of operation. */
import { sql } from 'kysely';
import { contacts } from '@modules/contacts';
import { THIRD_PARTY_THRESHOLD_CENTS } from '@modules/invoices';
import { users } from '@modules/users';
import { taxForms } from '@modules/withholding';
import { groupBy } from '@platform/domain/group-by';
import type { Cents } from '@platform/domain/numbers';
import {
  countryOf,
  hasSpanishForm,
  isNaturalPerson,
  nationalTaxIdOf,
  vatNumberOf,
} from '@platform/domain/party';
import { personNameOf, type Named } from '@platform/domain/person-name';
import { quarterOf, QUARTERS } from '@platform/domain/quarters';
import { recordPath } from '@platform/domain/resource';
import { sortKey } from '@platform/domain/text';
import type { BaseContext } from '@platform/server/context';
import { fetchRows, selectRows } from '@platform/server/crud/get-rows';
import { personalFields } from '../domain/personal-fields';
import {
  periodName,
  totalOfItems,
  type Declared,
  type Figures,
  type Item,
  type ReturnKey,
  type ReturnRow,
} from '../domain/tax-return';
import { loadById, loadPeople } from './documents';

type Person = Declared & Pick<ReturnRow, 'personal'>;

/** `stated` is the tax ID on the document, which stands even if the contact's has changed since. */
function declaredOf(party: Named, path: string, stated?: string | null): Declared {
  const taxpayer = { ...party, taxId: stated ?? party.taxId };
  const country = countryOf(taxpayer) ?? null;
  const { givenName, firstSurname, secondSurname } = personNameOf(taxpayer);
  const national = nationalTaxIdOf(taxpayer) ?? '';
  return {
    name: party.name,
    path,
    country,
    filedName: isNaturalPerson(taxpayer)
      ? [firstSurname, secondSurname, givenName].filter(Boolean).join(' ')
      : party.name,
    taxId: country === 'ES' && hasSpanishForm(national) ? national : null,
    vatNumber: (country !== 'ES' && vatNumberOf(taxpayer)) || null,
    province: (country === 'ES' && party.postalCode?.match(/^\d{2}(?=\d{3}$)/)?.[0]) || null,
  };
}

async function loadPartyFinder(
  ctx: BaseContext,
  year: number,
  items: Item[],
): Promise<(item: Item) => Person> {
  const idsOf = (table: string): number[] =>
    items.flatMap(({ partyId }) => (partyId?.startsWith(table) ? Number(partyId.split('/')[1]) : []));
  const [firms, people] = [
    await loadById(ctx, contacts, idsOf('contacts')),
    await loadPeople(ctx, idsOf('users')),
  ];
  // The last form that had been handed in by the end of that year.
  const accepted = selectRows(ctx, taxForms)
    .where(sql<boolean>`status <> 'submitted' and "createdAt" < ${`${year + 1}`}`)
    .orderBy('id');
  const forms = new Map(
    (people.size > 0 ? await fetchRows(ctx, taxForms, accepted) : []).map((form) => [form.userId, form]),
  );
  return ({ partyId, name, taxId, path }) => {
    const [table, id] = partyId?.split('/') ?? [];
    const user = table === 'users' && people.get(Number(id));
    const contact = table === 'contacts' && firms.get(Number(id));
    if (!user)
      return contact
        ? declaredOf(contact, recordPath(contacts, contact.id), taxId)
        : declaredOf({ name }, path, taxId);
    return {
      ...declaredOf(
        { name: user.label, taxId: user.dni, postalCode: user.postalCode, country: 'ES' },
        recordPath(users, user.id),
      ),
      ...(user.surname && { filedName: `${user.surname} ${user.name}` }),
      personal: personalFields(year, user.birthday, forms.get(user.id)),
    };
  };
}

const taxpayerOf = ({ taxId, vatNumber, path }: Declared): string => taxId ?? vatNumber ?? path;

/** Form 347 takes purchases and sales apart, and lists a party whose total passes the threshold. */
function overThreshold(rows: ReturnRow[]): ReturnRow[] {
  return [...groupBy(rows, (row) => `${taxpayerOf(row)} ${row.kind.charAt(0)}`).values()]
    .filter((own) => Math.abs(totalOfItems(own, ({ baseCents }) => baseCents)) > THIRD_PARTY_THRESHOLD_CENTS)
    .flat();
}

const byFiledName = (rows: ReturnRow[]): ReturnRow[] =>
  rows
    .map((row) => ({ row, key: sortKey(`${row.filedName} ${row.id}`) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ row }) => row);

export async function withRows(
  ctx: BaseContext,
  { form, year }: ReturnKey,
  all: Item[],
): Promise<Omit<Figures, 'boxes'>> {
  const partyOf = await loadPartyFinder(ctx, year, all);
  const parties = new Map(
    [...groupBy(all, ({ partyId, taxId }) => `${partyId} ${taxId}`)].map(([key, [item]]) => [
      key,
      partyOf(item as Item),
    ]),
  );
  const placed = all.map((item) => {
    const party = parties.get(`${item.partyId} ${item.taxId}`) as Person;
    const rowId = [taxpayerOf(party), item.kind, item.accrualYear, item.corrects && periodName(item.corrects)]
      .filter(Boolean)
      .join(' ');
    return { party, item: { ...item, rowId } };
  });
  const rows = [...groupBy(placed, ({ item }) => item.rowId)].map(([id, own]): ReturnRow => {
    const {
      party,
      item: { kind, accrualYear, corrects },
    } = own.at(-1) as (typeof placed)[number];
    const total = (cents: (item: Item) => Cents | undefined): Cents =>
      totalOfItems(own, ({ item }) => cents(item));
    return {
      ...party,
      id,
      kind,
      accrualYear,
      corrects,
      baseCents: total(({ baseCents }) => baseCents),
      taxCents: total(({ taxCents }) => taxCents),
      contributionsCents: total(({ contributionsCents }) => contributionsCents),
      quarterCents: QUARTERS.map((quarter) =>
        total(({ day, baseCents }) => (quarterOf(day).quarter === quarter ? baseCents : 0)),
      ),
    };
  });
  const listed = byFiledName(
    form === '347' ? overThreshold(rows) : rows.filter(({ baseCents, taxCents }) => baseCents || taxCents),
  );
  const ids = new Set(listed.map(({ id }) => id));
  return { rows: listed, items: placed.map(({ item }) => item).filter(({ rowId }) => ids.has(rowId)) };
}
