import { z } from 'zod';
import { bookings } from '@modules/bookings';
import { bookingChanged, bookingChanging, bookingDueChanged } from '@modules/bookings/server';
import { inForce, payslipPaymentChanged } from '@modules/payrolls/server';
import { purchaseChanged, shareRequested } from '@modules/purchases/server';
import { trips } from '@modules/trips';
import { forbidden } from '@platform/domain/errors';
import { parseChanges, parseWith } from '@platform/domain/validation/parse';
import type { Context } from '@platform/server/context';
import { defineBehaviour, extendBehaviour } from '@platform/server/crud/behaviour';
import { attachLabels } from '@platform/server/crud/labels';
import { createRecord } from '@platform/server/crud/write-records';
import { on } from '@platform/server/events';
import { contextOf, forAccounts, idParam, parsedByHandler } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { settlements } from '../resource';
import { followBooking } from './follow-booking';
import { followPayments } from './follow-payments';
import { AWAITS_INVOICE, findShareFor } from './job-purchases';
import { calculateSettlement } from './prepare-settlement';
import { checkUnsettled, pastAndUnsettled } from './settled-bookings';
import { settlementActions } from './settlement-actions';
import { settlementDefaults } from './settlement-defaults';
import { settlementPdf } from './settlement-pdf';
import { settlementWarnings } from './settlement-warnings';
import { aboutMissedSettlement, leftOut } from './trips-left-out';

const DEFAULTS_QUERY = z.strictObject({
  bookingId: idParam.optional(),
  projectId: idParam.optional(),
  tripId: idParam.optional(),
});

function refuseUnlessCreator(ctx: Context): void {
  if (!ctx.actor.ability.can('create', settlements.name)) throw forbidden();
}

const behaviour = defineBehaviour(settlements, {
  /** Whatever the request leaves out comes from its booking, project or trips. */
  async create(ctx, input) {
    refuseUnlessCreator(ctx);
    const given = parseChanges(settlements.fields, input);
    return createRecord(ctx, settlements, { ...(await settlementDefaults(ctx, given)), ...given });
  },

  prepare: async (ctx, next, previous) => (await calculateSettlement(ctx, next, previous?.id)).values,

  present: async (ctx, records) =>
    records.map((record) => {
      const ownLine = record.lines.filter(({ userId }) => userId === ctx.actor.id);
      return { ...record, ownLine, ownNetCents: ownLine[0]?.netCents ?? null };
    }),

  warnings: settlementWarnings,
  actions: settlementActions,
  views: { in_force: inForce, awaiting_invoice: async () => AWAITS_INVOICE },
  downloads: { pdf: settlementPdf },
});

export default {
  behaviours: [
    behaviour,
    extendBehaviour(bookings, { views: { unsettled: pastAndUnsettled } }),
    extendBehaviour(trips, { views: { leftOut }, warnings: aboutMissedSettlement }),
  ],
  listeners: [
    on(bookingChanging, checkUnsettled),
    on(bookingChanged, followBooking),
    on(bookingDueChanged, followBooking),
    on(payslipPaymentChanged, followPayments),
    on(purchaseChanged, followPayments),
    on(shareRequested, findShareFor),
  ],
  routes(api) {
    api.get(
      '/api/settlements/defaults',
      forAccounts(
        settlements.name,
        'Read what a new settlement starts with, for a booking, a project or a trip paid on its own',
        { querystring: parsedByHandler(DEFAULTS_QUERY) },
      ),
      async (request) => {
        const ctx = contextOf(request);
        refuseUnlessCreator(ctx);
        const { tripId, ...job } = parseWith(DEFAULTS_QUERY, request.query);
        const defaults = await settlementDefaults(
          ctx,
          tripId ? { expensesOnly: true, trips: [{ tripId }] } : job,
        );
        await attachLabels(ctx, settlements.fields, [defaults]);
        return defaults;
      },
    );
  },
} satisfies ServerModule;
