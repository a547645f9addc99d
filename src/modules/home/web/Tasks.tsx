import { CheckCircleOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router';
import { daysBetween, formatDay, type Day } from '@platform/domain/dates';
import { formatMoney, formatNumber } from '@platform/domain/numbers';
import { URGENCIES, type Task, type Urgency } from '@platform/domain/task';
import { Panel } from '@platform/web/layout/Page';
import type { Tone } from '@platform/web/layout/tones';
import { useReader } from '@platform/web/runtime';
import './tasks.css';

const TONES: Record<Urgency, Tone> = { now: 'red', soon: 'orange', later: 'grey' };

/** In a longer list, what can wait is folded away. */
const MAX_UNFOLDED = 8;

function TaskLine({ task, today }: { task: Task; today: Day }): ReactNode {
  const { t, locale } = useReader();
  const { name, count = 0, cents, urgency, dueOn, label, text } = task;
  function deadline(day: Day): string {
    const daysLeft = daysBetween(today, day);
    if (daysLeft < 0) return t('homepage.due.past', { date: formatDay(day) });
    if (daysLeft > 1) return t('homepage.due.on', { date: formatDay(day) });
    return daysLeft === 0 ? t('homepage.due.today') : t('homepage.due.tomorrow');
  }
  const detail = [label, dueOn && deadline(dueOn)].filter(Boolean).join(' · ');
  return (
    <li>
      <Link to={task.workPath ?? task.path}>
        <span className={`task-count badge badge-${TONES[urgency]}`}>
          {text ? <span aria-hidden>!</span> : formatNumber(count, locale)}
        </span>{' '}
        <span className="home-grow">
          {text ? t(text.key, text.params) : t(`homepage.tasks.${name}`, { count })}{' '}
          {detail && <span className="muted home-detail task-detail">{detail}</span>}
        </span>{' '}
        {cents !== undefined && <span className="figure muted">{formatMoney(cents, locale)}</span>}
      </Link>
    </li>
  );
}

export function Tasks({ tasks, today }: { tasks: Task[]; today: Day }): ReactNode {
  const { t } = useTranslation();
  const groups = URGENCIES.map((urgency) => ({
    urgency,
    own: tasks.filter((task) => task.urgency === urgency),
  })).filter(({ own }) => own.length > 0);
  return (
    <Panel title={t('homepage.toDo')}>
      {tasks.length === 0 && (
        <p className="muted home-quiet">
          <CheckCircleOutlined aria-hidden /> {t('homepage.nothingToDo')}
        </p>
      )}
      {groups.map(({ urgency, own }, index) => {
        const title = t(`homepage.urgencies.${urgency}`);
        const list = (
          <ul className="home-list" aria-label={title}>
            {own.map((task) => (
              <TaskLine key={task.path + task.name} task={task} today={today} />
            ))}
          </ul>
        );
        return urgency === 'later' && index > 0 && tasks.length > MAX_UNFOLDED ? (
          <details key={urgency} className="task-group">
            <summary>{`${title} (${own.length})`}</summary>
            {list}
          </details>
        ) : (
          <div key={urgency} className="task-group">
            <h3>{title}</h3>
            {list}
          </div>
        );
      })}
    </Panel>
  );
}
