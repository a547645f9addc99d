import { EnvironmentOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useDayWords } from '@modules/bookings/web';
import { formatDay, formatTimestamp } from '@platform/domain/dates';
import type { ApiRecord, Labelled } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { useReader } from '@platform/web/runtime';
import { splitAtPhones } from '../domain/phones';
import { dayOfStop } from '../domain/schedule';
import { routesheets } from '../resource';
import './routesheets.css';

type Sheet = ApiRecord<typeof routesheets>;

interface SheetPanelsProps {
  sheet: Sheet;
  /** Further links, beside the map's. */
  links?: ReactNode;
}

const NOTES = ['phones', 'vehicles', 'hotel', 'emergencyNotes', 'notes'] as const;

const Dial = ({ number }: { number: string }): ReactNode => (
  <a className="figure dial" href={`tel:${number.replace(/[^\d+]/g, '')}`}>
    {number}
  </a>
);

function Whereabouts({ sheet: { date, address, labels = {} }, links }: SheetPanelsProps): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  return (
    <Panel title={`${words(date ?? '', 'dddd')} ${formatDay(date ?? '')}`}>
      {labels.venueId && <strong>{labels.venueId}</strong>}
      {address && <p className="sheet-address">{address}</p>}
      <div className="sheet-links">
        {address && (
          <a
            href={`https://www.openstreetmap.org/search?query=${encodeURIComponent(address)}`}
            target="_blank"
            rel="noreferrer"
          >
            <EnvironmentOutlined aria-hidden /> {t('routesheets.map')}
          </a>
        )}
        {links}
      </div>
    </Panel>
  );
}

function Schedule({ sheet: { date, stops } }: { sheet: Sheet }): ReactNode {
  const { t } = useTranslation();
  const words = useDayWords();
  const days = stops.map((stop) => dayOfStop(date ?? '', stop));
  return (
    <Panel title={t('routesheets.fields.stops')}>
      {stops.length === 0 && <p className="muted">{t('routesheets.noStops')}</p>}
      <ol className="sheet-stops">
        {stops.map(({ time, activity, place }, index) => (
          <li key={index}>
            {days[index] !== (days[index - 1] ?? date) && <small>{words(days[index] ?? '', 'dddd D')}</small>}
            <time className="figure">{time}</time>
            <div>
              <strong>{activity}</strong>
              {place && <div className="muted">{place}</div>}
            </div>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Crew({ sheet: { crew, confirmedBy, awaited } }: { sheet: Sheet }): ReactNode {
  const { t } = useTranslation();
  return (
    <Panel title={t('routesheets.fields.crew')}>
      <ul className="sheet-list">
        {crew.map((member) => (
          <li key={member.userId}>
            <div>
              <strong>{(member as Labelled).labels?.userId}</strong>
              <div className="muted">
                {member.duty}
                {member.duty && member.phone && ' · '}
                {member.phone && <Dial number={member.phone} />}
              </div>
            </div>
            {confirmedBy?.includes(member.userId) && (
              <Badge tone="primary">{t('routesheets.confirmed')}</Badge>
            )}
            {awaited?.includes(member.userId) && <Badge tone="orange">{t('routesheets.pending')}</Badge>}
          </li>
        ))}
      </ul>
    </Panel>
  );
}

function Notes({ sheet }: { sheet: Sheet }): ReactNode {
  const { t } = useTranslation();
  const written = NOTES.filter((name) => sheet[name]);
  return (
    written.length > 0 && (
      <Panel title={t('routesheets.practical')}>
        <dl className="sheet-notes">
          {written.map((name) => (
            <div key={name}>
              <dt>{fieldLabel(t, routesheets.name, name)}</dt>
              <dd className="paragraphs">
                {splitAtPhones(sheet[name] ?? '').map((part, index) =>
                  index % 2 ? <Dial key={index} number={part} /> : part,
                )}
              </dd>
            </div>
          ))}
        </dl>
      </Panel>
    )
  );
}

function Versions({ sheet: { releases } }: { sheet: Sheet }): ReactNode {
  const { t, timeZone } = useReader();
  return (
    releases && (
      <Panel title={t('routesheets.versions')}>
        <ul className="sheet-list">
          {[...releases].reverse().map(({ revision, at, changed }) => (
            <li key={revision}>
              <div>
                <strong>{t('routesheets.revision', { revision })}</strong>
                <div className="muted">
                  {changed.map((name) => fieldLabel(t, routesheets.name, name)).join(', ')}
                </div>
              </div>
              <time className="muted figure" dateTime={at}>
                {formatTimestamp(at, timeZone)}
              </time>
            </li>
          ))}
        </ul>
      </Panel>
    )
  );
}

/** One column on a phone, in the order in which it is needed on the road. It needs neither session nor network. */
export function SheetPanels({ sheet, links }: SheetPanelsProps): ReactNode {
  return (
    <div className="columns">
      <div className="stack">
        <Whereabouts sheet={sheet} links={links} />
        <Schedule sheet={sheet} />
      </div>
      <div className="stack">
        <Crew sheet={sheet} />
        <Notes sheet={sheet} />
        <Versions sheet={sheet} />
      </div>
    </div>
  );
}
