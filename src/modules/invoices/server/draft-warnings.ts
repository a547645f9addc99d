import { bookings } from '@modules/bookings';
import { cancellationWarning } from '@modules/bookings/server';
import { contacts } from '@modules/contacts';
import { zoneOf } from '@platform/domain/party';
import { recordPath, type Warning } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import type { Context } from '@platform/server/context';
import { getRowUnchecked } from '@platform/server/crud/get-rows';
import { emit } from '@platform/server/events';
import { unprintableWarnings } from '@platform/server/pdf/unprintable';
import { translator } from '@platform/server/texts';
import { billingOf } from '../domain/booking-billing';
import type { Customer, Party } from '../domain/party';
import { fitsCustomer, usualExemptionFor } from '../domain/place-of-supply';
import { vatName } from '../domain/summary';
import { invoices } from '../resource';
import { loadInvoicesFor } from './billed-dates';
import { draftInvoiceWarnings } from './events';
import type { Invoice } from './invoice';
import { planIssue } from './issue-invoice';
import type { Parties } from './parties';

/** A booking is sometimes billed in parts, so another invoice for it is only pointed out. */
async function billedAlready(ctx: Context, { id, bookingId, correctsId }: Invoice): Promise<Warning[]> {
  if (!bookingId || correctsId) return [];
  const booking = await getRowUnchecked(ctx, bookings, bookingId);
  const others = billingOf(booking, await loadInvoicesFor(ctx, [bookingId]), false).invoices.filter(
    (other) => other.id !== id && other.status !== 'draft',
  );
  return others.map((other) => ({
    code: 'booking_billed_already',
    params: { name: other.label },
    path: recordPath(invoices, other.id),
  }));
}

function unfitTreatments({ locale }: Context, { vatBreakdown }: Invoice, customer: Customer): Warning[] {
  if (!zoneOf(customer)) return [];
  const t = translator(locale);
  const exemption = usualExemptionFor(customer);
  const usual = exemption ? optionLabel(t, invoices.name, 'exemption', exemption) : t('invoices.spanishVat');
  return (vatBreakdown ?? [])
    .filter((group) => !fitsCustomer(group, customer))
    .map((group) => ({
      code: 'vat_does_not_fit_customer',
      params: { tax: vatName({ t, locale }, group), usual },
    }));
}

const PRINTED_FIELDS = ['concept', 'customerReference', 'correctionReason', 'notes'] as const;
const PRINTED_OF_PARTY = ['name', 'taxId', 'address', 'postalCode', 'city', 'province'] as const;

function unprintableTexts({ locale }: Context, draft: Invoice, { issuer, customer }: Parties): Warning[] {
  const t = translator(locale);
  const ofParty = (party: Party, whose: string): Record<string, string | null> =>
    Object.fromEntries(
      PRINTED_OF_PARTY.map((name) => [`${fieldLabel(t, contacts.name, name)} (${whose})`, party[name]]),
    );
  return [
    ...unprintableWarnings({
      ...Object.fromEntries(PRINTED_FIELDS.map((name) => [fieldLabel(t, invoices.name, name), draft[name]])),
      ...Object.fromEntries(
        draft.lines.map((line, index) => [t('invoices.editor.line', { row: index + 1 }), line.description]),
      ),
      ...ofParty(issuer, t('organisation.title')),
      [t('billing.fields.footer')]: issuer.footer,
    }),
    ...unprintableWarnings(
      ofParty(customer, fieldLabel(t, invoices.name, 'producerId')),
      `${recordPath(contacts, draft.producerId)}/edit`,
    ),
  ];
}

/** All that should be looked at before the draft is locked. */
export async function draftWarnings(ctx: Context, draft: Invoice): Promise<Warning[]> {
  const { obstacles, parties, original } = await planIssue(ctx, draft);
  return [
    ...obstacles,
    ...(await billedAlready(ctx, draft)),
    // A corrective follows its original, whatever became of the booking or the customer.
    ...(original
      ? []
      : [
          ...(await cancellationWarning(ctx, draft, { isForMoney: true })),
          ...unfitTreatments(ctx, draft, parties.customer),
        ]),
    ...unprintableTexts(ctx, draft, parties),
    ...(await emit(ctx, draftInvoiceWarnings, draft)).flat(),
  ];
}
