import { invoices } from '@domain/resources/bills/invoices';
import { defineBehaviour } from '@server/crud/behaviour';
import type { Feature } from '@server/feature';
import { prepareInvoice } from './prepare-invoice';

export default { behaviours: [defineBehaviour(invoices, { prepare: prepareInvoice })] } satisfies Feature;
