import type { ReactNode } from 'react';
import { addressLines } from '@domain/addresses';
import type { Party } from '@domain/invoicing/party';
import { legalMentions, storedTotals } from '@domain/invoicing/summary';
import { formatMoney, formatNumber, formatPercent } from '@domain/numbers';
import { invoices } from '@domain/resources/bills/invoices';
import { fieldLabel } from '@domain/texts';
import { FieldList } from '@web/crud/show/RecordDetails';
import { Panel } from '@web/layout/Page';
import { useReader } from '@web/runtime';
import type { Invoice, InvoiceLine } from './invoice';
import { InvoiceTotals } from './InvoiceTotals';

const FACTS = [
  'producerId',
  'date',
  'serviceDate',
  'dueDate',
  'projectId',
  'bookingId',
  'customerReference',
  'issuedElsewhere',
];

function PartyCard({ caption, party }: { caption: string; party: Party }): ReactNode {
  return (
    <div>
      <h3>{caption}</h3>
      <strong>{party.name}</strong>
      <div className="paragraphs">{[party.taxId, ...addressLines(party)].filter(Boolean).join('\n')}</div>
    </div>
  );
}

function LinesTable({ lines }: { lines: InvoiceLine[] }): ReactNode {
  const { t, locale } = useReader();
  const cells: Record<string, (line: InvoiceLine) => string> = {
    quantity: (line) => formatNumber(line.quantity, locale),
    unitPriceCents: (line) => formatMoney(line.unitPriceCents, locale),
    ...(lines.some((line) => line.discountRate) && {
      discountRate: (line) => (line.discountRate ? formatPercent(line.discountRate, locale) : ''),
    }),
    vatCents: (line) => (line.exemption ? '–' : formatPercent(line.vatRate, locale)),
    amountCents: (line) => formatMoney(line.amountCents, locale),
  };
  const label = (name: string): string => fieldLabel(t, invoices.name, name);
  return (
    <table className="plain-table invoice-lines">
      <thead>
        <tr>
          <th>{label('description')}</th>
          {Object.keys(cells).map((name) => (
            <th key={name} className="numeric">
              {label(name)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {lines.map((line, index) => (
          <tr key={index}>
            <td>
              <span className="paragraphs">{line.description}</span>
            </td>
            {Object.entries(cells).map(([name, text]) => (
              <td key={name} className="numeric figure" data-label={label(name)}>
                {text(line)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** What the invoice says, in the order of its PDF. */
export function InvoiceDocument({ invoice }: { invoice: Invoice }): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const { issuer, customer, notes } = invoice;
  return (
    <Panel title={invoice.concept}>
      <div className="invoice-document">
        <FieldList resource={invoices} record={invoice} names={FACTS} />
        {issuer && customer && (
          <div className="invoice-parties">
            <PartyCard caption={t('invoices.issuer')} party={issuer} />
            <PartyCard caption={t('invoices.customer')} party={customer} />
          </div>
        )}
        <LinesTable lines={invoice.lines} />
        <div className="invoice-foot">
          <div className="muted">
            {legalMentions(reader, invoice.vatBreakdown ?? []).map((mention) => (
              <p key={mention}>{mention}</p>
            ))}
            {notes && <p className="paragraphs">{notes}</p>}
          </div>
          <InvoiceTotals totals={storedTotals(invoice)} retentionRate={invoice.retentionRate} />
        </div>
      </div>
    </Panel>
  );
}
