import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { formatDay } from '@platform/domain/dates';
import { formatValue } from '@platform/domain/format-value';
import type { ApiRecord, Labelled } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { OpenRecord } from '@platform/web/crud/show/OpenRecord';
import { FieldList } from '@platform/web/crud/show/RecordDetails';
import { ShowFrame } from '@platform/web/crud/show/ShowFrame';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import type { Analysis } from '../domain/readiness';
import { riskLevel } from '../domain/risk-levels';
import { riskAnalysis } from '../resources/risk-analysis';
import { RiskMatrix } from './RiskMatrix';
import './safety.css';

const { name: OWNER, fields } = riskAnalysis;

function HazardLine({
  hazard,
  number,
}: {
  hazard: Analysis['hazards'][number] & Labelled;
  number: number;
}): ReactNode {
  const { t } = useTranslation();
  const level = riskLevel(hazard);
  const { deadline, doneOn } = hazard;
  const followUp = Object.entries({
    ownerId: hazard.labels?.ownerId,
    deadline: deadline && formatDay(deadline),
    doneOn: doneOn && formatDay(doneOn),
  }).flatMap(([name, text]) => (text ? `${fieldLabel(t, OWNER, name)}: ${text}` : []));
  return (
    <li>
      <span className="hazard-number">{number}</span>
      <div>
        <strong>{hazard.hazard}</strong> <Badge value={level}>{optionLabel(t, OWNER, 'level', level)}</Badge>
        <div className="paragraphs">{hazard.measures}</div>
        <div className="muted">{followUp.join(' · ')}</div>
      </div>
    </li>
  );
}

function Scope({ analysis }: { analysis: ApiRecord<typeof riskAnalysis> }): ReactNode {
  const reader = useReader();
  const { t } = reader;
  return (
    <Panel title={analysis.bookingId ? t('risk-analysis.ofBooking') : t('risk-analysis.general')}>
      <div className="stack">
        <FieldList
          resource={riskAnalysis}
          record={analysis}
          names={['job', 'bookingId', 'level', 'date', 'reviewOn', 'assessor']}
        />
        <dl className="field-list">
          {(['requiredTraining', 'requiredEquipment'] as const).map((name) => (
            <div key={name}>
              <dt>{fieldLabel(t, OWNER, name)}</dt>
              <dd>
                {formatValue(reader, OWNER, name, fields[name], analysis) || t('safety.nothingRequired')}
              </dd>
            </div>
          ))}
        </dl>
      </div>
    </Panel>
  );
}

export default function AnalysisShowPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <OpenRecord resource={riskAnalysis}>
      {(analysis) => (
        <ShowFrame resource={riskAnalysis} record={analysis}>
          <div className="columns analysis-summary">
            <Scope analysis={analysis} />
            <Panel title={t('risk-analysis.matrix')}>
              <RiskMatrix hazards={analysis.hazards} />
            </Panel>
          </div>
          <Panel title={t('risk-analysis.fields.hazards')}>
            <ol className="hazards">
              {analysis.hazards.map((hazard, index) => (
                <HazardLine key={index} hazard={hazard} number={index + 1} />
              ))}
            </ol>
          </Panel>
        </ShowFrame>
      )}
    </OpenRecord>
  );
}
