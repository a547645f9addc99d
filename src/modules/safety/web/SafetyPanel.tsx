import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { ShareButton } from '@modules/shares/web';
import { formatDay } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount } from '@platform/web/runtime';
import { describeCheck, requirementName } from '../domain/describe-check';
import type { BookingSafety, Check, PersonReadiness } from '../domain/readiness';
import { academy } from '../resources/academy';
import { ppe } from '../resources/ppe';
import { riskAnalysis } from '../resources/risk-analysis';
import { training } from '../resources/training';
import './safety.css';

/** The paper that proves it; failing that, the office's form for one, or a member's way to earn it. */
function pathFor(check: Check, userId: number, isOffice: boolean): string | undefined {
  const resource = check.kind === 'topic' ? training : ppe;
  if (check.state === 'valid' && check.paper) return recordPath(resource, check.paper.id);
  if (isOffice) return `${resource.path}/create?userId=${userId}&${check.kind}=${check.name}`;
  return check.kind === 'topic' ? `${academy.path}?topic=${check.name}` : undefined;
}

function PersonLine({ person }: { person: PersonReadiness }): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  return (
    <li>
      <div>
        <strong>{person.name}</strong>
        <div className="muted">{person.job}</div>
      </div>
      <ul className="safety-checks">
        {!person.assessed && <li className="safety-lacking">{t('safety.notAssessed')}</li>}
        {person.assessed && person.checks.length === 0 && <li>{t('safety.nothingRequired')}</li>}
        {person.checks.map((check) => {
          const path = pathFor(check, person.userId, isGranted);
          const name = requirementName(t, check);
          return (
            <li key={check.name} className={check.state === 'valid' ? undefined : 'safety-lacking'}>
              {path ? <Link to={path}>{name}</Link> : name} <span>{describeCheck(t, check)}</span>
            </li>
          );
        })}
      </ul>
    </li>
  );
}

function Findings({ bookingId, safety }: { bookingId: number; safety: BookingSafety }): ReactNode {
  const { t } = useTranslation();
  const { isGranted, role } = useAccount();
  const { date, ready, analyses, blockers, people } = safety;
  const isBystander = role === 'user' && people.length === 0;
  return (
    <div className="safety-findings">
      {!isBystander && (
        <p>
          <Badge tone={ready ? 'primary' : 'red'}>{ready ? t('safety.ready') : t('safety.notReady')}</Badge>{' '}
          <span className="muted">{t('safety.judgedOn', { date: formatDay(date) })}</span>
        </p>
      )}
      {analyses.length === 0 && <Alert type="warning" showIcon message={t('safety.noAnalysis')} />}
      {isGranted && people.length === 0 && <Alert type="warning" showIcon message={t('safety.noCrew')} />}
      {blockers.map((name, index) => (
        <Alert key={index} type="error" showIcon message={t('warnings.intolerable_hazard', { name })} />
      ))}
      {analyses.length > 0 && people.length > 0 && (
        <ul className="safety-people">
          {people.map((person) => (
            <PersonLine key={person.userId} person={person} />
          ))}
        </ul>
      )}
      <ul className="safety-analyses" aria-label={t('risk-analysis.title')}>
        {analyses.map(({ id, title, level }) => (
          <li key={id}>
            <Link to={recordPath(riskAnalysis, id)}>{title}</Link>{' '}
            {level && <Badge value={level}>{optionLabel(t, riskAnalysis.name, 'level', level)}</Badge>}
          </li>
        ))}
        {isGranted && (
          <li>
            <Link to={`${riskAnalysis.path}/create?bookingId=${bookingId}`}>+ {t('safety.addAnalysis')}</Link>
          </li>
        )}
      </ul>
    </div>
  );
}

/** For a booking's page. The server sends each reader only the people whose papers they may see. */
export function SafetyPanel({ bookingId }: { bookingId: number }): ReactNode {
  const { t } = useTranslation();
  const source = `/api/bookings/${bookingId}`;
  const pack = useAccount().isGranted && (
    <div className="button-row">
      <DownloadButtons files={[[t('safety.pack.title'), `${source}/safety-pack`]]} />
      <ShareButton target={{ kind: 'safety_pack', bookingId }} />
    </div>
  );
  return (
    <Panel title={t('security.title')} actions={pack}>
      <Loaded query={useCustom<BookingSafety>({ url: `${source}/safety`, method: 'get' }).query}>
        {(safety) => <Findings bookingId={bookingId} safety={safety} />}
      </Loaded>
    </Panel>
  );
}
