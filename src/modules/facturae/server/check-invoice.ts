import { contacts } from '@modules/contacts';
import {
  currentParties,
  missingFiscalData,
  originalOf,
  type Invoice,
  type Parties,
} from '@modules/invoices/server';
import { conflict } from '@platform/domain/errors';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { Context } from '@platform/server/context';
import { loadCompletedParties } from './complete-parties';
import { hasSomeCentresOnly, problemWith } from './facturae-parties';

/** What would keep a draft from having a Facturae, beyond what any invoice needs. */
export async function facturaeWarnings(ctx: Context, draft: Invoice): Promise<Warning[]> {
  const parties = await currentParties(ctx, draft, await originalOf(ctx, draft));
  if (missingFiscalData(ctx, parties, draft.producerId).length > 0) return [];
  const { issuer, customer } = await loadCompletedParties(ctx, parties, draft.producerId);
  const path = `${recordPath(contacts, draft.producerId)}/edit`;
  const [own, theirs] = [problemWith(issuer), problemWith(customer)];
  return [
    ...(own ? [own] : []),
    ...(theirs ? [{ ...theirs, path }] : []),
    ...(hasSomeCentresOnly(customer) ? [{ code: 'facturae_dir3_incomplete', path }] : []),
  ];
}

/**
 * No invoice is locked without a way to its Facturae, unless its customer has no tax ID. DIR3 codes can follow
 * later, and a corrective is never held back by the parties that it inherits.
 */
export async function requireFacturae(_: Context, invoice: Invoice): Promise<void> {
  if (invoice.correctsId) return;
  const { issuer, customer } = invoice as Parties;
  const problem = problemWith(issuer) ?? (customer.taxId ? problemWith(customer) : undefined);
  if (problem) throw conflict(problem.code, problem.params);
}
