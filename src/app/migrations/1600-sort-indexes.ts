import type { Schema } from '@platform/server/db/schema';

/** Every column that the list of a large table offers, but for its default order. */
const SORTED = {
  invoices: `codeKey date producerId! conceptKey! taxBaseCents! vatCents! retentionCents! totalCents! status!
    seriesKey number projectId bookingId serviceDate dueDate customerReferenceKey retentionRate! notes...
    issuedElsewhere! correctionCause correctionReasonKey correctedCents! paidCents! outstandingCents!
    promisedOn remindedOn reminderCount presentedOn registryNumberKey sentAt sentTo`,
  contacts: `entityType! kind taxId givenNameKey firstSurnameKey secondSurnameKey addressKey postalCode cityKey
    provinceKey countryKey email phone mobile dir3AccountingKey dir3ManagingKey dir3ProcessingKey
    paymentTermsDays iban ownerId notes...`,
  bookings: `startTime projectId! venueId placeKey producerId producerNameKey chargeCents status! tourId
    travelDaysBefore travelDaysAfter notes... quoteId requestedById cancelReasonKey dueCents`,
  contracts: `endDate professionalId! contractType! projectId bookingId jobCategoryKey contributionGroup
    daysWorked grossCents registeredOn signedCopyId temporaryReason... status! annulReasonKey professionalTaxId
    socialSecurityNumberKey settled!`,
  payrolls: `professionalId! method grossCents netCents companyCostCents conceptKey contractType! periodStart
    periodEnd days surchargeExempt! contributionGroup irpfRate budgetCents exemptCents! contributionBaseCents
    workerContributionsCents irpfCents documentId taxableCents! otherDeductionsCents!
    employerContributionsCents! leftoverCents! professionalTaxId socialSecurityNumberKey jobCategoryKey
    settlementId bookingId inBankFile! isAdjustment! severanceCents advancedOn status! paidOn oncePaidOn
    voidReasonKey`,
};

export async function up(schema: Schema): Promise<void> {
  for (const [table, columns] of Object.entries(SORTED))
    await schema.sortIndexes(table, columns.split(/\s+/));
  // A reference sorts by the name of the record that it points at.
  for (const table of ['bookings', 'contacts', 'projects', 'quotes', 'settlements', 'tours', 'users'])
    await schema.index(table, ['labelKey', 'id']);
}
