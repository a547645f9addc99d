import { users } from '@modules/users';
import { retentionEnded, userAnonymised, type User } from '@modules/users/server';
import { canOn } from '@platform/domain/ability';
import { yearOf } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import { recordPath } from '@platform/domain/resource';
import type { BaseContext, Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords } from '@platform/server/crud/erase';
import { getRowsUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { update } from '@platform/server/crud/operations';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { taxForms, type TaxForm } from '../resource';
import { calculatorRoute, refuseChildless } from './calculator';
import { proposeRate } from './propose-rate';
import { taxFormImporter } from './tax-form-importer';

const loadPerson = async (ctx: BaseContext, { userId }: TaxForm): Promise<User> =>
  (await peekRowsUnchecked(ctx, users, { id: userId }))[0] as User;

/** Of two, the older could be accepted last. Locking the person keeps two requests from both passing. */
async function refuseIfWaiting(ctx: Context, userId: number): Promise<void> {
  if (!canOn(ctx.actor.ability, 'read', taxForms, { userId })) return;
  await getRowsUnchecked(ctx, users, { id: userId });
  const [waiting] = await getRowsUnchecked(ctx, taxForms, { userId, status: 'submitted' });
  if (waiting) throw conflict('tax_form_waiting', { path: `${recordPath(taxForms, waiting.id)}/edit` });
}

const behaviour = defineBehaviour(taxForms, {
  unsearchable: true,
  importer: taxFormImporter,

  async prepare(ctx, form, previous) {
    if (!form.userId || (previous && previous.userId !== form.userId))
      throw invalid({ userId: 'invalid_value' });
    refuseChildless(form);
    if (!previous) await refuseIfWaiting(ctx, form.userId);
    return {};
  },

  async present(ctx, records) {
    for (const form of records) {
      const person = await loadPerson(ctx, form);
      const proposal = form.status === 'replaced' ? undefined : await proposeRate(ctx, form, person);
      Object.assign(form, {
        rateInUse: person.irpfRate,
        proposedRate: proposal?.rate ?? null,
        expectedCents: proposal?.expectedCents ?? null,
      });
    }
    return records;
  },

  actions: {
    async accept(ctx, form) {
      const [last] = await getRowsUnchecked(ctx, taxForms, { userId: form.userId, status: 'accepted' });
      if (last) await changeRow(ctx, taxForms, last, { status: 'replaced' });
      const carried = last &&
        form.forecastCents === null && { forecastCents: last.forecastCents, forecastYear: last.forecastYear };
      return changeRow(
        ctx,
        taxForms,
        form,
        { status: 'accepted', applied: last?.applied, ...carried },
        'accept',
      );
    },

    /** Nothing changes a person's rate but this, or an admin typing one. */
    async apply(ctx, form) {
      const person = await loadPerson(ctx, form);
      const { year, rate, annualCents, baseCents, minimumCents } = await proposeRate(ctx, form, person);
      await update(ctx, users, person.id, { irpfRate: rate });
      return changeRow(
        ctx,
        taxForms,
        form,
        { applied: { year, rate, annualCents, excessCents: baseCents - minimumCents } },
        'apply',
      );
    },

    forecast: async (ctx, form, input) =>
      changeRow(ctx, taxForms, form, { ...input, forecastYear: yearOf(await today(ctx)) }, 'forecast'),
  },
});

export default {
  behaviours: [behaviour],
  routes: calculatorRoute,
  listeners: [
    // The payer must keep a form that it has accepted (RD 439/2007, art. 88).
    on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, taxForms, { userId: id, status: 'submitted' })),
    on(retentionEnded, (ctx, { id }) => eraseRecords(ctx, taxForms, { userId: id })),
  ],
} satisfies ServerModule;
