import { useCustom } from '@refinedev/core';
import { Drawer } from 'antd';
import { useState, type MouseEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation } from 'react-router';
import { Loaded } from '@platform/web/layout/States';
import { GUIDES_URL, HELP_PATH, screenOf, type GuideSummary } from '../domain/guide';
import { GuideBody, useGuide } from './GuideBody';

function Steps({ name }: { name: string }): ReactNode {
  return <Loaded query={useGuide(name)}>{(guide) => <GuideBody guide={guide} />}</Loaded>;
}

function FoldedGuide({ guide, isAlone }: { guide: GuideSummary; isAlone: boolean }): ReactNode {
  const [unfolded, setUnfolded] = useState(isAlone);
  return (
    <details
      className="folded-guide"
      open={unfolded}
      onToggle={({ currentTarget }) => setUnfolded(currentTarget.open)}
    >
      <summary>
        <strong>{guide.title}</strong>
        <span className="muted">{guide.summary}</span>
      </summary>
      {unfolded && <Steps name={guide.name} />}
    </details>
  );
}

/** The guides of the open page, over it, so that a half-filled form stays as it is. */
export default function HelpDrawer({ open, onClose }: { open: boolean; onClose: () => void }): ReactNode {
  const { t } = useTranslation();
  const path = screenOf(useLocation().pathname);
  const { query } = useCustom<GuideSummary[]>({
    url: GUIDES_URL,
    method: 'get',
    config: { query: { path } },
    queryOptions: { enabled: open },
  });
  const closeOnLink = ({ target }: MouseEvent): void => {
    if (target instanceof Element && target.closest('a')) onClose();
  };
  return (
    <Drawer title={t('help.title')} width={520} open={open} onClose={onClose}>
      <div className="stack" onClick={closeOnLink}>
        <Loaded query={query}>
          {(guides) =>
            guides.map((guide) => (
              <FoldedGuide key={guide.name} guide={guide} isAlone={guides.length === 1} />
            ))
          }
        </Loaded>
        <Link to={HELP_PATH}>{t('help.all')}</Link>
      </div>
    </Drawer>
  );
}
