import { addDays } from '@platform/domain/dates';

/** An organisation that can invoice and pay: a duo of `user` and `mate`, a producer and a venue. `user2` is in no project. */
export async function setStage(app) {
  const address = { address: 'Rúa do Exemplo 1', postalCode: '15701', city: 'Santiago de Compostela' };
  await app.admin.configure('organisation', { name: 'Beiramar', taxId: 'F99999021', ...address });
  const terms = { contributionGroup: '3', irpfRate: 2 };
  const mate = await app.addAccount({
    username: 'mate',
    name: 'Antón',
    role: 'user',
    language: 'gb',
    ...terms,
  });
  await app.admin.update('users', app.user.id, { name: 'Uxía', dni: '00000014Z', ...terms });
  await app.admin.update('users', app.user2.id, { name: 'Martín', ...terms });
  const producer = await app.admin.create('contacts', { name: 'Muíño', taxId: 'B99999039', ...address });
  const venue = await app.admin.create('contacts', {
    name: 'Sala Nova',
    address: 'Praza 2',
    postalCode: '27002',
    city: 'Lugo',
  });
  const members = [{ userId: app.user.id, share: 2 }, { userId: mate.id }];
  const project = await app.admin.create('projects', { name: 'Lúa', members });
  let days = 0;

  /** Each on a day of its own, unless one is given. */
  const request = (values = {}) =>
    app.editor.create('bookings', {
      date: addDays('2026-11-01', days++),
      startTime: '21:00',
      projectId: project.id,
      producerId: producer.id,
      venueId: venue.id,
      chargeCents: 180_000,
      ...values,
    });

  async function documentsOf({ id }) {
    const of = (resource: string) => app.admin.read(`/api/${resource}?bookingId=${id}&_sort=id`);
    return {
      contracts: await of('contracts'),
      sheets: await of('routesheets'),
      invoices: await of('invoices'),
    };
  }

  async function confirmed(values = {}) {
    const booking = await app.editor.act('bookings', (await request(values)).id, 'confirm');
    const { contracts, sheets, invoices } = await documentsOf(booking);
    return { booking, contracts, sheet: sheets[0], invoice: invoices[0] };
  }

  return { mate, producer, venue, project, request, confirmed, documentsOf };
}

export const refusal = ({ status, body }) => [status, body.errors ?? body.errorCode];
