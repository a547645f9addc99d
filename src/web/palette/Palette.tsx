import './palette.css';
import { useAbility } from '@casl/react';
import {
  KBarAnimator,
  KBarPortal,
  KBarPositioner,
  KBarResults,
  KBarSearch,
  RefineKbarProvider,
  useKBar,
  useMatches,
  useRegisterActions,
  type Action,
} from '@refinedev/kbar';
import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import type { Ability } from '@domain/ability';
import { resources } from '@domain/resources';
import { fold } from '@domain/text';
import { OVERLAY_Z_INDEX } from '../shell/themes';

function useResourceActions(): void {
  const { t } = useTranslation();
  const ability = useAbility<Ability>();
  const navigate = useNavigate();
  const entry = (section: string, name: string, path: string): Action => ({
    id: path,
    section,
    name,
    keywords: fold(name),
    perform: () => void navigate(path),
  });
  const allowed = (action: string): typeof resources =>
    resources.filter(({ name, path }) => path && ability.can(action, name));
  useRegisterActions(
    [
      ...allowed('list').map(({ name, path = '' }) => entry(t('palette.goTo'), t(`${name}.title`), path)),
      ...allowed('create').map(({ name, path }) =>
        entry(t('palette.create'), t(`${name}.create`), `${path}/create`),
      ),
    ],
    [ability, navigate],
  );
}

function Bar({ openings }: { openings: number }): ReactNode {
  const { t } = useTranslation();
  const { query } = useKBar();
  const { results } = useMatches();
  useResourceActions();
  useEffect(() => {
    if (openings > 0) query.toggle();
  }, [openings, query]);
  return (
    <KBarPortal>
      <KBarPositioner className="palette-backdrop" style={{ zIndex: OVERLAY_Z_INDEX }}>
        <KBarAnimator className="palette">
          <KBarSearch aria-label={t('palette.open')} defaultPlaceholder={t('palette.placeholder')} />
          <KBarResults
            items={results}
            onRender={({ item, active }) =>
              typeof item === 'string' ? (
                <div className="palette-section">{item}</div>
              ) : (
                <div className="palette-item" data-active={active}>
                  {item.name}
                </div>
              )
            }
          />
        </KBarAnimator>
      </KBarPositioner>
    </KBarPortal>
  );
}

export function Palette({ openings }: { openings: number }): ReactNode {
  return (
    <RefineKbarProvider>
      <Bar openings={openings} />
    </RefineKbarProvider>
  );
}
