import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { bookings } from '@modules/bookings';
import { useDayWords } from '@modules/bookings/web';
import { registrations } from '@modules/registrations';
import { routesheets } from '@modules/routesheets';
import { formatDay } from '@platform/domain/dates';
import { recordPath } from '@platform/domain/resource';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import type { KeptJob, KeptRegistration, KeptSheet } from '../domain/kept';
import { FileLink } from './FileLink';

const joined = (...parts: (string | null)[]): string => parts.filter(Boolean).join(' · ');

function ListPanel({ title, children }: { title: string; children: ReactNode[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={title}>
      {children.length > 0 ? (
        <ul className="kept-list">{children}</ul>
      ) : (
        <p className="muted">{t('phone.none')}</p>
      )}
    </Panel>
  );
}

export function Jobs({ jobs }: { jobs: KeptJob[] }): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  return (
    <ListPanel title={t('phone.jobs')}>
      {jobs.map(({ id, date, startTime, project, place, status }) => (
        <li key={id}>
          <div>
            <strong>{project}</strong>
            <div className="muted">
              {joined(`${words(date, 'dddd')} ${formatDay(date)}`, startTime, place)}
            </div>
          </div>
          {status !== 'confirmed' && (
            <Badge value={status}>{optionLabel(t, bookings.name, 'status', status)}</Badge>
          )}
        </li>
      ))}
    </ListPanel>
  );
}

export function Sheets({ sheets }: { sheets: KeptSheet[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <ListPanel title={t('routesheets.title')}>
      {sheets.map(({ id, label, isCalledOff }) => (
        <li key={id}>
          <Link to={`?${new URLSearchParams({ next: recordPath(routesheets, id) })}`}>{label}</Link>
          {isCalledOff && <Badge value="cancelled">{t('routesheets.calledOff')}</Badge>}
        </li>
      ))}
    </ListPanel>
  );
}

interface ReceiptsProps {
  movements: KeptRegistration[];
  files: Map<number, Blob>;
}

export function Receipts({ movements, files }: ReceiptsProps): ReactNode {
  const { t } = useTranslation();
  const label = (field: string): string => fieldLabel(t, registrations.name, field);
  return (
    <ListPanel title={t('registrations.own')}>
      {movements.map(({ id, kind, date, concept, doneOn, doneTime, receiptId }) => {
        const title = optionLabel(t, registrations.name, 'kind', kind);
        const file = files.get(receiptId ?? 0);
        return (
          <li key={id}>
            <div>
              <strong>{joined(title, formatDay(date))}</strong>
              <div className="muted">{concept}</div>
              <div className="muted">
                {doneOn && joined(`${label('doneOn')} ${formatDay(doneOn)}`, doneTime)}
              </div>
            </div>
            {file && (
              // The browser adds the extension of the file's type.
              <FileLink content={file} name={`${title} ${date}`}>
                {label('receiptId')}
              </FileLink>
            )}
          </li>
        );
      })}
    </ListPanel>
  );
}
