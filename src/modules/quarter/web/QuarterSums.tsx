import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { invoices } from '@modules/invoices';
import { payrolls } from '@modules/payrolls';
import { formatMoney, formatPercent } from '@platform/domain/numbers';
import { QUARTER_NAMES } from '@platform/domain/quarters';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import type { Gaps, ProducerTotal, QuarterSummary, VatTotal } from '../domain/summary';
import { SumsTable } from './SumsTable';

const WHERE_TO_MEND: Record<keyof Gaps, string> = {
  draftInvoices: `${invoices.path}?status=draft`,
  draftPayslips: `${payrolls.path}?status=draft`,
  unpaidPayslips: `${payrolls.path}?status=approved`,
  unknownWithholding: `${payrolls.path}?status=paid`,
};

const BY_QUARTER = Object.fromEntries(
  QUARTER_NAMES.map((name, index) => [name, ({ quarterCents }: ProducerTotal) => quarterCents[index] ?? 0]),
);

const Party = ({ name, taxId }: { name: string; taxId: string | null }): ReactNode => (
  <>
    {name} <span className="muted">{taxId}</span>
  </>
);

function GapsAlert({ gaps }: { gaps: Gaps }): ReactNode {
  const { t } = useReader();
  const found = (Object.keys(gaps) as (keyof Gaps)[]).filter((gap) => gaps[gap] > 0);
  if (found.length === 0) return null;
  const list = (
    <ul className="quarter-gaps">
      {found.map((gap) => (
        <li key={gap}>
          <Link to={WHERE_TO_MEND[gap]}>{t(`quarter.gaps.${gap}`, { count: gaps[gap] })}</Link>
        </li>
      ))}
    </ul>
  );
  return <Alert type="warning" showIcon message={list} />;
}

export function QuarterSums({ summary }: { summary: QuarterSummary }): ReactNode {
  const { t, locale } = useReader();
  const { invoiceCount, retentionCents, year } = summary;
  const vatName = ({ vatRate, exemption, isCorrection }: VatTotal): ReactNode => (
    <>
      {exemption ? optionLabel(t, invoices.name, 'exemption', exemption) : formatPercent(vatRate, locale)}{' '}
      {isCorrection && <Badge tone="teal">{t('quarter.columns.corrective')}</Badge>}
    </>
  );
  return (
    <>
      <GapsAlert gaps={summary.gaps} />
      <Panel title={t('quarter.vatTitle')}>
        <SumsTable
          items={summary.vat}
          heading="vatRate"
          name={vatName}
          amounts={{ base: ({ baseCents }) => baseCents, vat: ({ vatCents }) => vatCents }}
          emptyText={t('quarter.noInvoices')}
        />
        <p className="muted quarter-note">
          {invoiceCount > 0 &&
            `${t('quarter.invoiceCount', { count: invoiceCount, retention: formatMoney(retentionCents, locale) })} `}
          {t('quarter.notes.purchasesNote')}
        </p>
      </Panel>
      <Panel title={t('quarter.peopleTitle')}>
        <SumsTable
          items={summary.people}
          heading="name"
          name={(person) => <Party {...person} />}
          amounts={{
            gross: ({ grossCents }) => grossCents,
            irpf: ({ irpfCents }) => irpfCents,
            contributions: ({ workerContributionsCents }) => workerContributionsCents,
            exempt: ({ exemptCents }) => exemptCents,
          }}
          emptyText={t('quarter.noPayslips')}
        />
        <p className="muted quarter-note">
          {t('quarter.notes.peopleNote')} {t('quarter.notes.freelancersNote')}
        </p>
      </Panel>
      <Panel title={t('quarter.producersTitle', { year })}>
        <SumsTable
          items={summary.producers}
          heading="name"
          name={(producer) => (
            <>
              <Party {...producer} />{' '}
              {producer.isOverThreshold && <Badge tone="blue">{t('quarter.columns.overThreshold')}</Badge>}
            </>
          )}
          amounts={{
            ...BY_QUARTER,
            year: ({ yearCents }) => yearCents,
            leftOut: ({ leftOutCents }) => leftOutCents,
          }}
          emptyText={t('quarter.noInvoices')}
        />
        <p className="muted quarter-note">{t('quarter.notes.producersNote')}</p>
      </Panel>
    </>
  );
}
