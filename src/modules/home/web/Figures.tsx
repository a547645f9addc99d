import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatMoney } from '@platform/domain/numbers';
import type { Figure } from '@platform/domain/task';
import { useRuntime } from '@platform/web/runtime';

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  return (
    <ul className="home-figures">
      {figures.map(({ name, cents = 0, path }) => (
        <li key={name}>
          <Link to={path}>
            <span className="muted">{t(`homepage.figures.${name}`)}</span>{' '}
            <strong className="figure">{formatMoney(cents, locale)}</strong>
          </Link>
        </li>
      ))}
    </ul>
  );
}
