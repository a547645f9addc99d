/** The people and places of the large cooperative. All of them are made up. */
import { contacts } from '@modules/contacts';
import { projects } from '@modules/projects';
import { users } from '@modules/users';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import type { Context } from '@platform/server/context';
import { create } from '@platform/server/crud/operations';
import { inBatches } from '@platform/server/crud/storage';
import type { Demo } from '@platform/server/demo/demo';
import { identifiers } from '@platform/server/demo/identifiers';

const LINEUP_SIZE = 3;
const MEMBERS_PER_BOOKING = 2 / 5;
const BOOKINGS_PER_CONTACT = 20;
/** One booking in this many is for the same project, producer and venue. */
const BUSIEST_EVERY = 5;
/** Past the serial numbers of the small sample. */
const FIRST_SERIAL = 1_000;

const NAMES = [
  'Antía',
  'Breixo',
  'Catuxa',
  'Duarte',
  'Eire',
  'Fiz',
  'Helena',
  'Iago',
  'Lara',
  'Nuno',
  'Olalla',
];
const SURNAMES = [
  'Abelenda',
  'Bouzas',
  'Carballo',
  'Doval',
  'Eiras',
  'Fraga',
  'Gándara',
  'Loureiro',
  'Muíños',
];
const TOWNS = [
  { postalCode: '15703', city: 'Santiago de Compostela' },
  { postalCode: '27001', city: 'Lugo' },
  { postalCode: '32003', city: 'Ourense' },
  { postalCode: '36202', city: 'Vigo' },
];

export interface Engagement {
  projectId: number;
  producerId: number;
  venueId: number;
  lineup: { userId: number }[];
}

const inTurn = <Item>(items: readonly Item[], turn: number): Item => items[turn % items.length] as Item;

async function createMany(
  count: number,
  make: (index: number) => Promise<{ id: number }>,
): Promise<number[]> {
  const ids: number[] = [];
  for (let index = 0; index < count; index += 1) ids.push((await make(index)).id);
  return ids;
}

const member = (index: number): object => ({
  ...identifiers(FIRST_SERIAL + index),
  ...inTurn(TOWNS, index),
  name: inTurn(NAMES, index),
  surname: `${inTurn(SURNAMES, index)} de Mostra ${index + 1}`,
  email: `socia${index + 1}@example.org`,
  address: `Rúa do Exemplo ${index + 1}`,
  ...{ profession: 'Música', contributionGroup: '3', irpfRate: 2, inDirectory: true, invite: false },
});

const contact = (kind: string, name: string, index: number): object => ({
  ...{ kind, name, ...inTurn(TOWNS, index) },
  address: `Praza do Exemplo ${index + 1}`,
  email: `${kind}${index + 1}@example.org`,
});

const producer = (index: number): object => ({
  ...contact('promoter', index ? `Promotora de Mostra ${index}` : 'Circuíto Maior de Mostra', index),
  taxId: identifiers(100 * FIRST_SERIAL + index).dni,
  paymentTermsDays: 30,
});

const venue = (index: number): object =>
  contact('venue', index ? `Sala de Mostra ${index}` : 'Auditorio Maior de Mostra', index);

async function createProject(ctx: Context, index: number, userIds: number[]): Promise<{ id: number }> {
  const name = index ? `Trío de Mostra ${index}` : 'Orquestra Maior de Mostra';
  return create(ctx, projects, { name, members: userIds.map((userId) => ({ userId })) });
}

/** Returns who plays each booking, for whom and where. The account `user` is in the busiest project. */
export async function createCast(demo: Demo, bookings: number): Promise<(index: number) => Engagement> {
  const ctx = await demo.as('admin', demo.day(-390));
  const members = await createMany(Math.ceil(bookings * MEMBERS_PER_BOOKING), (index) =>
    create(ctx, users, member(index)),
  );
  const orchestraSize = Math.min(Math.max(Math.round(members.length / 20), LINEUP_SIZE), MAX_CHILD_ROWS - 1);
  const orchestra = [await demo.userId('user'), ...members.splice(0, orchestraSize)];
  const groups = [orchestra, ...inBatches(members, LINEUP_SIZE)];
  const projectIds = await createMany(groups.length, (index) =>
    createProject(ctx, index, inTurn(groups, index)),
  );
  const places = 1 + Math.ceil(bookings / BOOKINGS_PER_CONTACT);
  const producerIds = await createMany(places, (index) => create(ctx, contacts, producer(index)));
  const venueIds = await createMany(places, (index) => create(ctx, contacts, venue(index)));

  return (index) => {
    const round = Math.floor(index / BUSIEST_EVERY);
    // The first of each list is the busiest, and the rest take turns.
    const pick = <Item>(items: Item[]): Item =>
      inTurn(items, index % BUSIEST_EVERY && 1 + ((index - round) % Math.max(1, items.length - 1)));
    const group = pick(groups);
    return {
      projectId: pick(projectIds),
      producerId: pick(producerIds),
      venueId: pick(venueIds),
      lineup: group
        .slice(0, LINEUP_SIZE)
        .map((_, place) => ({ userId: inTurn(group, round * LINEUP_SIZE + place) })),
    };
  };
}
