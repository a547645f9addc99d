import { useAbility } from '@casl/react';
import type { ReactNode } from 'react';
import { ShareButton } from '@modules/shares/web';
import { isOffered, type Ability } from '@platform/domain/ability';
import { Additions } from '@platform/web/additions';
import { MailStatus } from '@platform/web/crud/mail/MailStatus';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Panel } from '@platform/web/layout/Page';
import { useAccount, useReader, useToday } from '@platform/web/runtime';
import { invoices } from '../resource';
import { CorrectionsPanel, OriginalPanel } from './CorrectionsPanel';
import type { Invoice } from './invoice';
import { InvoiceDocument } from './InvoiceDocument';
import { IssueDialog } from './IssueDialog';
import { PaymentsPanel } from './PaymentsPanel';
import { useIsForPublicBody } from './use-is-for-public-body';
import './invoices.css';

function SidePanels({ invoice }: { invoice: Invoice }): ReactNode {
  const { t } = useReader();
  const { isGranted } = useAccount();
  const { correctsId, status, sentAt } = invoice;
  return (
    <div className="stack">
      {status === 'draft' && (
        <Panel title={t('invoices.options.status.draft')}>
          <p className="muted">{t('invoices.draftHelp')}</p>
        </Panel>
      )}
      {correctsId && <OriginalPanel invoice={invoice} originalId={correctsId} />}
      {!correctsId && status !== 'draft' && status !== 'annulled' && (
        <>
          <PaymentsPanel invoice={invoice} />
          <CorrectionsPanel invoice={invoice} />
        </>
      )}
      <Additions place="side" record={invoice} />
      {(invoice.remindedOn ?? invoice.promisedOn ?? invoice.presentedOn) && (
        <Panel>
          <FieldList
            resource={invoices}
            record={invoice}
            names={['remindedOn', 'reminderCount', 'promisedOn', 'presentedOn', 'registryNumber']}
          />
        </Panel>
      )}
      {sentAt && (
        <Panel>
          <div className="stack">
            <MailStatus resource={invoices} id={invoice.id} />
            <FieldList
              resource={invoices}
              record={invoice}
              names={isGranted ? ['sentAt'] : ['mailStatus', 'sentAt', 'sentTo']}
            />
          </div>
        </Panel>
      )}
    </div>
  );
}

function InvoiceView({ invoice }: { invoice: Invoice }): ReactNode {
  const { t, locale } = useReader();
  const today = useToday();
  const isShareable = isOffered(useAbility<Ability>(), 'send', invoices, invoice);
  const isForPublicBody = useIsForPublicBody(invoice);
  const kind = invoice.correctsId ? t('invoices.corrective') : t('invoices.one');
  return (
    <ShowFrame
      resource={invoices}
      record={invoice}
      title={invoice.code ? `${kind} ${invoice.code}` : t('invoices.unnumbered', { kind })}
      hide={[
        'undo-payment',
        'use-credit',
        ...(invoice.daysOverdue ? [] : ['remind', 'promise', 'write-off']),
        ...(isForPublicBody ? [] : ['present']),
      ]}
      actions={isShareable && <ShareButton target={{ kind: 'invoice', invoiceId: invoice.id }} />}
      dialogs={{ issue: (props) => <IssueDialog draft={invoice} {...props} /> }}
      defaults={{
        payments: { date: today, amountCents: invoice.outstandingCents },
        'write-off': { writtenOffOn: today },
        send: { email: invoice.sentTo, language: locale },
      }}
    >
      <div className="invoice-page">
        <InvoiceDocument invoice={invoice} />
        <SidePanels invoice={invoice} />
      </div>
    </ShowFrame>
  );
}

export default function InvoiceShowPage(): ReactNode {
  return <OpenRecord resource={invoices}>{(invoice) => <InvoiceView invoice={invoice} />}</OpenRecord>;
}
