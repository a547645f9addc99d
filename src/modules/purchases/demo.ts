import { bookings } from '@modules/bookings';
import { contacts } from '@modules/contacts';
import { projects } from '@modules/projects';
import type { Cents } from '@platform/domain/numbers';
import { create, runAction, update } from '@platform/server/crud/operations';
import { Demo } from '@platform/server/demo/demo';
import { purchases } from './resource';

const IBAN = 'ES2100000000020000000030';

async function book(demo: Demo, day: number, values: object, paidAfter?: number): Promise<void> {
  const ctx = await demo.as('admin', demo.day(day));
  const { id, totalCents } = await create(ctx, purchases, {
    date: demo.day(day),
    dueDate: demo.day(day + 15),
    ...values,
  });
  await runAction(ctx, purchases, id, 'approve');
  if (paidAfter === undefined) return;
  const date = demo.day(day + paidAfter);
  await runAction(await demo.as('admin', date), purchases, id, 'payments', { date, amountCents: totalCents });
}

const lines = (description: string, unitPriceCents: Cents): object => ({
  concept: description,
  lines: [{ description, unitPriceCents }],
});

export const order = 55;

export async function seed(demo: Demo): Promise<void> {
  const admin = await demo.as('admin', demo.day(-370));
  const supplier = async (values: object): Promise<number> =>
    (await create(admin, contacts, { kind: 'supplier', ...values })).id;
  const landlord = await supplier({
    name: 'Locais do Sar, S.L.',
    taxId: 'B99999039',
    postalCode: '15702',
    iban: IBAN,
  });
  const abroad = await supplier({ name: 'Bilhetes Online, Lda.', taxId: 'PT501964843', country: 'PT' });
  const sound = await update(
    admin,
    contacts,
    (await demo.find(contacts, { name: 'Son e Luz Atlántica, S.L.' })).id,
    { iban: IBAN },
  );
  const troupe = await update(admin, projects, (await demo.find(projects, { name: 'Teatro do Farol' })).id, {
    fundRate: 2,
  });

  for (const [index, day] of [-290, -200, -110, -20].entries()) {
    const rent = {
      supplierId: landlord,
      supplierCode: `AL-${index + 1}`,
      retentionRate: 19,
      retentionKind: 'rent',
    };
    const isLatest = index === 3;
    await book(
      demo,
      day,
      { ...rent, ...lines('Aluguer do local de ensaio', 411_76), repeats: isLatest ? 'quarterly' : null },
      isLatest ? undefined : 5,
    );
  }
  await book(
    demo,
    -150,
    {
      supplierId: abroad,
      supplierCode: 'FT 88',
      vatTreatment: 'eu_services',
      ...lines('Venda de entradas en liña', 120_00),
    },
    3,
  );
  await book(
    demo,
    -40,
    {
      supplierId: sound.id,
      supplierCode: 'S-212',
      projectId: troupe.id,
      borneBy: 'fund',
      ...lines('Micrófono', 140_00),
    },
    10,
  );
  const { id: bookingId } = await demo.find(bookings, { date: demo.day(-24) });
  await book(demo, -23, {
    supplierId: sound.id,
    supplierCode: 'S-240',
    bookingId,
    ...lines('Aluguer de furgoneta', 180_00),
  });
  await create(await demo.as('user', demo.day(-2)), purchases, {
    date: demo.day(-3),
    concept: 'Cordas de violín',
    ticketCents: 38_50,
  });
}
