import { z } from 'zod';
import { payrolls } from '@modules/payrolls';
import { MAX_PAY_CENTS } from '@modules/rate-tables';
import { invalid } from '@platform/domain/errors';
import { parseValues, parseWith } from '@platform/domain/validation/parse';
import { inputSchema } from '@platform/domain/validation/schemas';
import { forAccounts, parsedByHandler, type Api } from '@platform/server/http/api';
import { regularised, withholdingOf, type Withholding } from '../domain/withholding';
import { FORM_FIELDS, type TaxForm } from '../resource';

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

export function refuseChildless({ situation, children }: Pick<TaxForm, 'situation' | 'children'>): void {
  if (situation === '1' && children.length === 0)
    throw invalid({ situation: 'single_parent_needs_children' });
}

function answerQuestion(input: unknown): Withholding {
  const { paidCents, withheldCents, ...earner } = parseValues(QUESTION_FIELDS, parseWith(CODES, input));
  refuseChildless(earner);
  if (paidCents && paidCents >= earner.annualGrossCents) throw invalid({ paidCents: 'too_large' });
  return paidCents ? regularised(earner, paidCents, withheldCents ?? 0) : withholdingOf(earner);
}

export function calculatorRoute(api: Api): void {
  api.post(
    '/api/payrolls/withholding',
    forAccounts(payrolls.name, "The withholding rate for a year's pay", {
      body: parsedByHandler(inputSchema(QUESTION_FIELDS)),
    }),
    (request) => answerQuestion(request.body),
  );
}
