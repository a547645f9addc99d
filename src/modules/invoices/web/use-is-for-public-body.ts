import { useAbility } from '@casl/react';
import { useOne } from '@refinedev/core';
import { contacts } from '@modules/contacts';
import { isOffered, type Ability } from '@platform/domain/ability';
import type { ApiRecord } from '@platform/domain/resource';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

/** Asks the contact too: its DIR3 codes often come after the invoice, and a paper registry needs none. */
export function useIsForPublicBody(invoice: Invoice): boolean {
  const hasCodes = Boolean(invoice.customer?.dir3Accounting);
  const mayPresent = isOffered(useAbility<Ability>(), 'present', invoices, invoice);
  const contact = useOne<ApiRecord<typeof contacts>>({
    resource: contacts.name,
    id: invoice.producerId,
    queryOptions: { enabled: mayPresent && !hasCodes },
  }).query.data?.data;
  return hasCodes || contact?.kind === 'public_body' || Boolean(contact?.dir3Accounting);
}
