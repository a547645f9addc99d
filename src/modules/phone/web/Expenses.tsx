import { CameraOutlined } from '@ant-design/icons';
import { Button } from 'antd';
import { useState, type ReactNode } from 'react';
import { purchases } from '@modules/purchases';
import { formatDay } from '@platform/domain/dates';
import { formatMoney } from '@platform/domain/numbers';
import { fieldLabel } from '@platform/domain/texts';
import { Badge } from '@platform/web/layout/Badge';
import { Panel } from '@platform/web/layout/Page';
import { translateCode } from '@platform/web/providers/api-error';
import { useReader, useRuntime } from '@platform/web/runtime';
import { removeExpense, saveExpense, type Device, type Expense } from './device/storage';
import { isWaiting, SYNC_TAG } from './device/synchronise';
import { ExpenseForm } from './ExpenseForm';
import { FileLink } from './FileLink';

type Registration = ServiceWorkerRegistration & { sync?: { register: (tag: string) => Promise<void> } };

/** Asks the browser not to evict the expense, and to send it even if the app is closed. It may grant neither. */
async function entrustToBrowser(): Promise<void> {
  const registration: Registration = await navigator.serviceWorker.ready;
  await Promise.allSettled([registration.sync?.register(SYNC_TAG), navigator.storage.persist()]);
}

function Problem({ errorCode, errors = {}, params }: NonNullable<Expense['problem']>): ReactNode {
  const { i18n } = useRuntime();
  const byField = Object.entries(errors).map(
    ([field, code]) => `${fieldLabel(i18n.t, purchases.name, field)}: ${translateCode(i18n, code, params)}`,
  );
  const whole = translateCode(i18n, errorCode ?? 'unknown', params);
  return <div className="kept-problem">{byField.join('. ') || whole}</div>;
}

interface ExpenseItemProps {
  expense: Expense;
  onCorrect: () => void;
  onDiscard: () => Promise<void>;
}

function ExpenseItem({ expense, onCorrect, onDiscard }: ExpenseItemProps): ReactNode {
  const { t, locale } = useReader();
  const { values, photo, problem } = expense;
  const waits = isWaiting(expense);
  return (
    <li>
      <div>
        <strong>{values.concept}</strong>
        <div className="muted">
          {formatDay(values.date)} · {formatMoney(values.ticketCents, locale)} ·{' '}
          <FileLink content={photo} name={photo.name}>
            {photo.name}
          </FileLink>
        </div>
        {problem && <Problem {...problem} />}
        <div className="button-row">
          {/* One that waits may have arrived already, and a change to it would be lost. */}
          {!waits && <Button onClick={onCorrect}>{t('phone.correct')}</Button>}
          <Button onClick={() => window.confirm(t('phone.discardHelp')) && void onDiscard()}>
            {t('phone.discard')}
          </Button>
        </div>
      </div>
      <Badge tone={waits ? 'orange' : 'red'}>{waits ? t('phone.notSent') : t('phone.notAccepted')}</Badge>
    </li>
  );
}

export function Expenses({ device, onSaved }: { device: Device; onSaved: () => unknown }): ReactNode {
  const { t } = useReader();
  const { owner, kept, expenses } = device;
  const [editing, setEditing] = useState<{ expense?: Expense }>();
  if (!kept?.mayClaimExpenses && expenses.length === 0) return null;

  async function save(expense: Expense): Promise<void> {
    await saveExpense(owner, expense);
    setEditing(undefined);
    onSaved();
    void entrustToBrowser();
  }

  return (
    <Panel title={t('phone.expenses')}>
      {editing ? (
        <ExpenseForm
          {...editing}
          jobs={kept?.jobs ?? []}
          onSave={save}
          onCancel={() => setEditing(undefined)}
        />
      ) : (
        <>
          <Button type="primary" icon={<CameraOutlined aria-hidden />} onClick={() => setEditing({})}>
            {t('phone.newExpense')}
          </Button>
          <ul className="kept-list">
            {expenses.map((expense) => (
              <ExpenseItem
                key={expense.key}
                expense={expense}
                onCorrect={() => setEditing({ expense })}
                onDiscard={() => removeExpense(owner, expense.key)}
              />
            ))}
          </ul>
        </>
      )}
    </Panel>
  );
}
