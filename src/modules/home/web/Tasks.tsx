import { CheckCircleOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { formatMoney, formatNumber } from '@platform/domain/numbers';
import type { Task } from '@platform/domain/task';
import { Panel } from '@platform/web/layout/Page';
import { useRuntime } from '@platform/web/runtime';

/** These cost a fine or money for each day that they wait. */
const PRESSING = ['undelivered', 'unregistered', 'overdue'];

export function Tasks({ tasks }: { tasks: Task[] }): ReactNode {
  const { t } = useTranslation();
  const { locale } = useRuntime();
  return (
    <Panel title={t('homepage.toDo')}>
      {tasks.length === 0 && (
        <p className="muted home-quiet">
          <CheckCircleOutlined aria-hidden /> {t('homepage.nothingToDo')}
        </p>
      )}
      <ul className="home-list">
        {tasks.map(({ name, count = 0, cents, path, text }) => (
          <li key={path + name}>
            <Link to={path}>
              <span className={`task-count badge badge-${PRESSING.includes(name) ? 'red' : 'primary'}`}>
                {formatNumber(count, locale)}
              </span>{' '}
              <span className="home-grow">
                {text ? t(text.key, text.params) : t(`homepage.tasks.${name}`, { count })}
              </span>{' '}
              {cents !== undefined && <span className="figure muted">{formatMoney(cents, locale)}</span>}
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
