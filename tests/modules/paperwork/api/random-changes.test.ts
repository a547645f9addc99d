import fc from 'fast-check';
import { expect, test } from 'vitest';
import { addDays } from '@platform/domain/dates';
import { useStage, warningsOn } from '@support/jobs';

const { app, stage } = useStage();

const CHANGE = fc.oneof(
  fc.record({ days: fc.integer({ min: -9, max: 9 }) }),
  fc.record({ fee: fc.integer({ min: 1, max: 30 }) }),
  fc.record({ time: fc.constantFrom('19:00', '00:30') }),
  fc.record({ swap: fc.nat(1) }),
  fc.record({ type: fc.constantFrom('artistic', 'freelance', 'fixed_term'), who: fc.nat(1) }),
  fc.record({ lock: fc.constantFrom('sign', 'issue', 'publish') }),
);

test('whatever changes, the papers agree with the job or the job says why not', async () => {
  const people = [app.user.id, stage.mate.id, app.user2.id];
  async function apply(booking, { days, fee, time, swap, type, who, lock }) {
    const edit = (values) => app.editor.update('bookings', booking.id, values);
    const ids = booking.lineup.map(({ userId }) => userId);
    if (days !== undefined) return edit({ date: addDays(booking.date, days) });
    if (fee) return edit({ chargeCents: fee * 100_00 });
    if (time) return edit({ startTime: time });
    if (type)
      return edit({
        lineup: booking.lineup.map((place, index) =>
          index === who ? { ...place, contractType: type } : place,
        ),
      });
    if (!lock)
      return app.editor.act('bookings', booking.id, 'substitute', {
        outId: ids[swap],
        inId: people.find((id) => !ids.includes(id)),
      });
    const [resource, key] = {
      sign: ['contracts', 'contracts'],
      issue: ['invoices', 'invoices'],
      publish: ['routesheets', 'sheets'],
    }[lock];
    const draft = (await stage.documentsOf(booking))[key].find(({ status }) => status === 'draft');
    if (draft) await app.admin.act(resource, draft.id, lock);
    return booking;
  }

  async function check(booking) {
    const { contracts, sheets, invoices } = await stage.documentsOf(booking);
    const warnings = await warningsOn(app.admin, 'bookings', booking);
    const ids = booking.lineup.map(({ userId }) => userId);
    expect(sheets).toMatchObject([{ date: booking.date, stops: [{ time: booking.startTime }] }]);
    expect(sheets[0].crew.map(({ userId }) => userId).sort()).toEqual(ids.toSorted());
    for (const id of ids)
      expect(contracts.some((each) => each.professionalId === id && each.startDate === booking.date)).toBe(
        true,
      );
    for (const { id, status, professionalId, startDate, contractType } of contracts) {
      const fits =
        startDate === booking.date &&
        booking.lineup.some(
          (place) => place.userId === professionalId && place.contractType === contractType,
        );
      expect(fits || status === 'signed').toBe(true);
      expect(warnings.some(({ path }) => path?.includes(`/contracts/${id}?`))).toBe(!fits);
    }
    const baseOf = (rows) => rows.reduce((total, { taxBaseCents }) => total + taxBaseCents, 0);
    const issued = baseOf(invoices.filter(({ status }) => status !== 'draft'));
    expect(baseOf(invoices)).toBe(Math.max(issued, booking.chargeCents));
    expect(warnings.some(({ code }) => code === 'invoiced_too_much')).toBe(issued > booking.chargeCents);
  }

  await fc.assert(
    fc.asyncProperty(fc.array(CHANGE, { minLength: 6, maxLength: 10 }), async (changes) => {
      let { booking } = await stage.confirmed({ date: '2027-06-15' });
      for (const change of changes) await check((booking = await apply(booking, change)));
    }),
    { seed: 13, numRuns: 20, endOnFailure: true },
  );
});
