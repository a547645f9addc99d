import { describe, expect, test } from 'vitest';
import { useApp } from '@support/app';
import { picture } from '@support/files';
import { claim, DAY, refusal } from '@support/payroll';

const app = useApp();

const warningsOf = async ({ id }) =>
  (await app.admin.read(`/api/trips/${id}/warnings`)).map(({ code }) => code);

describe('a trip', () => {
  test('is claimed by a member for themselves, with a receipt that colleagues cannot open', async () => {
    const fileId = await app.user.upload('toll.png', await picture());
    const sent = { mealsCents: 40_00, travellerId: app.user2.id, status: 'approved', exemptCents: 40_00 };
    const trip = await claim(app.user, { ...sent, receipts: [{ fileId }] });
    expect(trip).toMatchObject({
      travellerId: app.user.id,
      status: 'submitted',
      exemptCents: 26_67,
      taxableCents: 13_33,
    });
    expect((await app.admin.get(`/api/trips/${trip.id}/files/${fileId}`)).status).toBe(200);
    expect((await app.user2.get(`/api/trips/${trip.id}/files/${fileId}`)).status).toBe(404);
    expect(await app.user2.read('/api/trips/totals')).toMatchObject({ count: 0, totalCents: 0 });
  });

  test('is rejected with a reason, submitted again by correcting it, and locked once approved', async () => {
    const { id } = await claim(app.user, { km: 500 });
    expect(await app.admin.act('trips', id, 'reject', { reason: 'It is 180 km' })).toMatchObject({
      status: 'rejected',
      rejectionReason: 'It is 180 km',
    });
    expect(await app.user.update('trips', id, { km: 180 })).toMatchObject({
      status: 'submitted',
      totalCents: 46_80,
    });
    for (const account of [app.user, app.editor, app.partner])
      for (const verb of ['approve', 'reject', 'reopen'])
        expect((await account.post(`/api/trips/${id}/${verb}`)).status).toBe(403);
    await app.admin.act('trips', id, 'approve');
    expect(refusal(await app.user.patch(`/api/trips/${id}`, { km: 900 }))).toEqual([409, 'record_locked']);
    expect(refusal(await app.user.delete(`/api/trips/${id}`))).toEqual([409, 'record_locked']);
    await app.admin.act('trips', id, 'reopen');
    expect((await app.user.delete(`/api/trips/${id}`)).status).toBe(200);
  });

  test.each([
    [{ km: 10, endDate: '2026-10-02' }, { endDate: 'ends_before_start' }],
    [{ km: 10, endDate: '2027-10-02' }, { endDate: 'trip_too_long' }],
    [{ km: 10, startDate: '2024-10-02' }, { startDate: 'no_rate_table' }],
    [{ km: -1 }, { km: 'too_small' }],
    [{ km: 20_001 }, { km: 'too_large' }],
    [{}, { km: 'nothing_claimed' }],
  ])('of %j is refused with %j', async (values, errors) => {
    const answer = await app.user.post('/api/trips', {
      origin: 'A',
      destination: 'B',
      startDate: DAY,
      ...values,
    });
    expect(refusal(answer)).toEqual([400, errors]);
  });

  test('warns of a missing receipt and of another claim for the same days', async () => {
    const member = await app.addAccount();
    expect(await warningsOf(await claim(member, { tollsCents: 5_00 }))).toEqual(['trip_lacks_receipt']);
    expect(await warningsOf(await claim(member, { km: 5 }))).toEqual(['trips_overlap']);
  });
});
