import type { ReactNode } from 'react';
import { addressLines } from '@platform/domain/addresses';
import { invoiceTaxIds } from '@platform/domain/party';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { DataTable, type DataColumn } from '@platform/web/layout/DataTable';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { lineColumns } from '../domain/line-columns';
import type { Party } from '../domain/party';
import { legalMentions, storedTotals } from '../domain/summary';
import { invoices } from '../resource';
import { InvoiceTotals } from './InvoiceTotals';
import type { Invoice } from './invoice';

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
  const { locale } = useReader();
  return (
    <div>
      <h3>{caption}</h3>
      <strong>{party.name}</strong>
      <div className="paragraphs">
        {[party.taxId, ...addressLines(party, locale)].filter(Boolean).join('\n')}
      </div>
    </div>
  );
}

function LinesTable({ invoice }: { invoice: Invoice }): ReactNode {
  const reader = useReader();
  type Line = Invoice['lines'][number];
  const figures = lineColumns(reader, invoice).map(({ title, text }): DataColumn<Line> => ({
    title,
    align: 'right',
    className: 'figure',
    cell: (line) => text(line),
  }));
  const description: DataColumn<Line> = {
    title: reader.t('fields.description'),
    cell: (line) => <span className="paragraphs">{line.description}</span>,
  };
  return (
    <DataTable
      className="invoice-lines lead-column"
      rows={invoice.lines}
      columns={[description, ...figures]}
    />
  );
}

/** What the invoice says, in the order of its PDF. */
export function InvoiceDocument({ invoice }: { invoice: Invoice }): ReactNode {
  const reader = useReader();
  const { t } = reader;
  const { issuer, customer, notes } = invoice;
  const taxIds = issuer && customer && invoiceTaxIds(issuer, customer);
  return (
    <Panel title={invoice.concept}>
      <div className="invoice-document">
        <FieldList resource={invoices} record={invoice} names={FACTS} />
        {issuer && customer && taxIds && (
          <div className="invoice-parties">
            <PartyCard caption={t('invoices.issuer')} party={{ ...issuer, taxId: taxIds.issuer }} />
            <PartyCard caption={t('invoices.customer')} party={{ ...customer, taxId: taxIds.customer }} />
          </div>
        )}
        <LinesTable invoice={invoice} />
        <div className="invoice-foot">
          <div className="muted">
            {legalMentions(reader, invoice).map((mention) => (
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
