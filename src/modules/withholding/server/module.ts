import { z } from 'zod';
import { payrolls } from '@modules/payrolls';
import { MAX_PAY_CENTS } from '@modules/rate-tables';
import { users } from '@modules/users';
import type { User } from '@modules/users/server';
import { retentionEnded, userAnonymised } from '@modules/users/server';
import { canOn } from '@platform/domain/ability';
import { yearOf } from '@platform/domain/dates';
import { conflict, invalid } from '@platform/domain/errors';
import { recordPath } from '@platform/domain/resource';
import { parseValues, parseWith } from '@platform/domain/validation/parse';
import { inputSchema } from '@platform/domain/validation/schemas';
import type { BaseContext, Context } from '@platform/server/context';
import { defineBehaviour } from '@platform/server/crud/behaviour';
import { eraseRecords } from '@platform/server/crud/erase';
import { getRowsUnchecked, peekRowsUnchecked } from '@platform/server/crud/get-rows';
import { update } from '@platform/server/crud/operations';
import { changeRow } from '@platform/server/crud/write-rows';
import { on } from '@platform/server/events';
import { forAccounts, parsedByHandler, type Api } from '@platform/server/http/api';
import type { ServerModule } from '@platform/server/module';
import { today } from '@platform/server/settings/settings';
import { regularised, withholdingOf, type Withholding } from '../domain/withholding';
import { FORM_FIELDS, taxForms, type TaxForm } from '../resource';
import { proposeRate } from './propose-rate';
import { taxFormImporter } from './tax-form-importer';

const amount = { kind: 'money', max: MAX_PAY_CENTS } as const;

const QUESTION_FIELDS = {
  ...FORM_FIELDS,
  year: { kind: 'integer', required: true, min: 2026, max: 2100 },
  birthYear: FORM_FIELDS.children.fields.birthYear,
  annualGrossCents: { ...amount, required: true },
  annualContributionsCents: { ...amount, required: true },
  irregularReductionCents: amount,
  temporary: { kind: 'boolean' },
  specialRelationship: { kind: 'boolean' },
  /** With these, the rate is regularised for the rest of the year. */
  paidCents: amount,
  withheldCents: amount,
} as const;

/** The form's own codes are numbers, so a script may send them as such. */
const CODES = z.looseObject({
  situation: z.coerce.string().nullish(),
  disability: z.coerce.string().nullish(),
});

function refuseChildless({ situation, children }: Pick<TaxForm, 'situation' | 'children'>): void {
  if (situation === '1' && children.length === 0)
    throw invalid({ situation: 'single_parent_needs_children' });
}

function answerQuestion(input: unknown): Withholding {
  const { paidCents, withheldCents, ...earner } = parseValues(QUESTION_FIELDS, parseWith(CODES, input));
  refuseChildless(earner);
  if (paidCents && paidCents >= earner.annualGrossCents) throw invalid({ paidCents: 'too_large' });
  return paidCents ? regularised(earner, paidCents, withheldCents ?? 0) : withholdingOf(earner);
}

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
        !form.forecastCents && { forecastCents: last.forecastCents, forecastYear: last.forecastYear };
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

function routes(api: Api): void {
  api.post(
    '/api/payrolls/withholding',
    forAccounts(payrolls.name, "The withholding rate for a year's pay", {
      body: parsedByHandler(inputSchema(QUESTION_FIELDS)),
    }),
    (request) => answerQuestion(request.body),
  );
}

export default {
  behaviours: [behaviour],
  routes,
  listeners: [
    // The payer must keep a form that it has accepted (RD 439/2007, art. 88).
    on(userAnonymised, (ctx, { id }) => eraseRecords(ctx, taxForms, { userId: id, status: 'submitted' })),
    on(retentionEnded, (ctx, { id }) => eraseRecords(ctx, taxForms, { userId: id })),
  ],
} satisfies ServerModule;
