/** What VERI*FACTU has to say about an invoice that is about to be issued, and its first record. */
import { contacts } from '@modules/contacts';
import { currentParties, originalOf } from '@modules/invoices/server';
import { recordPath, type Warning } from '@platform/domain/resource';
import type { BaseContext } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { loadSettings, today } from '@platform/server/settings/settings';
import type { Recipient } from '../domain/records';
import { environmentOn, verifactu, type Environment } from '../domain/settings';
import { appendRegistration } from './append-record';
import { loadAmendedRecipient } from './read-records';
import { identityOf } from './recipient';
import { recordProblems, refuseProblems } from './record-rules';
import type { Invoice } from './record-xml';

export const loadEnvironment = async (ctx: BaseContext): Promise<Environment | undefined> =>
  environmentOn(await loadSettings(ctx, verifactu), await today(ctx));

/** The customer as last amended, for this invoice or the one that it corrects, or else as the invoice names them. */
export async function loadRecipient(ctx: BaseContext, invoice: Invoice): Promise<Recipient> {
  const amended =
    (await loadAmendedRecipient(ctx, invoice.id)) ??
    (invoice.correctsId && (await loadAmendedRecipient(ctx, invoice.correctsId)));
  if (amended) return amended;
  const { name = '', taxId = null, country = null, entityType } = invoice.customer ?? {};
  const named = { name, taxId, country, entityType };
  if (identityOf(named)) return named;
  // A corrective repeats its original's customer, who may have been frozen with no usable tax ID.
  const contact = await getRowUnchecked(ctx, contacts, invoice.producerId);
  return { ...named, taxId: contact.taxId, country: contact.country };
}

export async function draftWarnings(ctx: BaseContext, draft: Invoice): Promise<Warning[]> {
  if (!(await loadEnvironment(ctx))) return [];
  const day = await today(ctx);
  const invoice = { ...draft, ...(await currentParties(ctx, draft, await originalOf(ctx, draft))) };
  const customerPath = `${recordPath(contacts, draft.producerId)}/edit`;
  const warnings: Warning[] = recordProblems(invoice, await loadRecipient(ctx, invoice), day).map(
    ({ code, isCustomers }) => ({ code, path: isCustomers ? customerPath : undefined }),
  );
  return draft.date && draft.date < day ? [...warnings, { code: 'verifactu_late' }] : warnings;
}

/** Runs in the transaction that issues the invoice, so a refusal leaves it a draft. */
export async function recordIssue(ctx: BaseContext, invoice: Invoice): Promise<void> {
  const environment = await loadEnvironment(ctx);
  if (!environment) return;
  const recipient = await loadRecipient(ctx, invoice);
  refuseProblems(recordProblems(invoice, recipient, await today(ctx)));
  await appendRegistration(ctx, environment, { invoice, recipient });
}
