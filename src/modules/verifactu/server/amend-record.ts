/** Later records of an invoice, flagged by what the tax agency holds (its validations, sections 6.1 and 6.2). */
import { invoices } from '@modules/invoices';
import { annulInvoice } from '@modules/invoices/server';
import { conflict } from '@platform/domain/errors';
import type { Values } from '@platform/domain/fields';
import { recordAudit } from '@platform/server/audit';
import type { BaseContext } from '@platform/server/context';
import { today } from '@platform/server/settings/settings';
import { isRefused } from '../domain/records';
import type { AMENDMENT_FIELDS, ANNULMENT_FIELDS } from '../domain/settings';
import { appendAnnulment, appendRegistration } from './append-record';
import { loadInvoiceRecords } from './read-records';
import { loadRecipient } from './record-issue';
import { recordProblems, refuseProblems } from './record-rules';
import type { Invoice } from './record-xml';

/** A `Subsanacion`, which any answered record may have, even an accepted one (4.3.1). A refused annulment goes again. */
export async function amendRecord(
  ctx: BaseContext,
  invoice: Invoice,
  { customerName, customerTaxId, country, notInCensus }: Values<typeof AMENDMENT_FIELDS>,
): Promise<void> {
  const records = await loadInvoiceRecords(ctx, invoice.id);
  const latest = records.at(-1);
  if (!latest?.canAmend) throw conflict('action_not_available');
  const isHeld = !records.every(isRefused);
  if (latest.isAnnulment) {
    await appendAnnulment(ctx, latest.environment, { invoice, isHeld, wasRefused: isRefused(latest) });
  } else {
    const known = await loadRecipient(ctx, invoice);
    const recipient = {
      ...known,
      name: customerName ?? known.name,
      taxId: customerTaxId ?? known.taxId,
      country: country ?? known.country,
      notInCensus,
    };
    refuseProblems(recordProblems(invoice, recipient, await today(ctx)));
    const amendment = !isHeld ? 'X' : isRefused(latest) ? 'S' : 'N';
    await appendRegistration(ctx, latest.environment, { invoice, recipient, amendment });
  }
  await recordAudit(ctx, invoices.name, 'verifactu-amend', invoice);
}

/** AEAT's developer FAQ 17, case 2.d: for an invoice that should never have been issued. */
export async function annulRecord(
  ctx: BaseContext,
  invoice: Invoice,
  { reason }: Values<typeof ANNULMENT_FIELDS>,
): Promise<void> {
  const records = await loadInvoiceRecords(ctx, invoice.id);
  const latest = records.at(-1);
  if (!latest || latest.isAnnulment) throw conflict('action_not_available');
  await annulInvoice(ctx, invoice);
  // A record that is still waiting goes first, and is taken to be accepted.
  const isHeld = !records.every(isRefused);
  await appendAnnulment(ctx, latest.environment, { invoice, isHeld, wasRefused: false, reason });
}
