import { DeleteOutlined, StarOutlined } from '@ant-design/icons';
import { Button, Input, Popover } from 'antd';
import { useRef, useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_VIEW_NAME, type SavedView } from '@platform/domain/list-preferences';
import { alreadyShown } from '../../providers/api-error';
import { useRuntime } from '../../runtime';
import { showSuccess } from '../../shell/popup';
import type { ListState } from './list-state';
import type { Preferences } from './use-list-preferences';

export function SavedViews({
  state,
  preferences,
}: {
  state: ListState;
  preferences: Preferences;
}): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const [open, setOpen] = useState(false);
  const [name, setName] = useState('');
  const button = useRef<HTMLButtonElement>(null);
  const { views, columns } = preferences;
  const isShown = (view: SavedView): boolean =>
    view.query === state.query && view.columns.join() === columns.join();

  function close(): void {
    setOpen(false);
    button.current?.focus();
  }

  async function save(event: FormEvent): Promise<void> {
    event.preventDefault();
    await preferences.saveView({ name, query: state.query, columns });
    showSuccess(runtime, t('list.viewSaved'));
    setName('');
    close();
  }

  function show(view: SavedView): void {
    state.restore(view.query);
    preferences.chooseColumns(view.columns);
    close();
  }

  const panel = (
    <div className="saved-views" role="group" aria-label={t('list.savedViews')}>
      {views.length === 0 && <p className="muted">{t('list.noViews')}</p>}
      {views.map((view) => (
        <div key={view.id}>
          <Button type="text" block aria-current={isShown(view)} onClick={() => show(view)}>
            {view.name}
          </Button>
          <Button
            type="text"
            icon={<DeleteOutlined aria-hidden />}
            aria-label={t('list.deleteView', { name: view.name })}
            onClick={() => void preferences.deleteView(view).then(close, alreadyShown)}
          />
        </div>
      ))}
      <form onSubmit={(event) => void save(event).catch(alreadyShown)}>
        <Input
          aria-label={t('list.viewName')}
          placeholder={t('list.viewName')}
          maxLength={MAX_VIEW_NAME}
          value={name}
          onChange={({ target }) => setName(target.value)}
        />
        <Button htmlType="submit" disabled={!name.trim()}>
          {t('common.save')}
        </Button>
      </form>
    </div>
  );

  return (
    <div
      onKeyDown={({ key }) => key === 'Escape' && close()}
      onBlur={({ currentTarget, relatedTarget }) =>
        relatedTarget && !currentTarget.contains(relatedTarget) && setOpen(false)
      }
    >
      <Popover
        destroyOnHidden
        trigger="click"
        placement="bottom"
        content={panel}
        open={open}
        onOpenChange={setOpen}
        // Right after the button in the page, so that Tab moves into it.
        getPopupContainer={(trigger) => trigger.parentElement ?? document.body}
      >
        <Button ref={button} block icon={<StarOutlined aria-hidden />} aria-expanded={open}>
          {t('list.savedViews')}
        </Button>
      </Popover>
    </div>
  );
}
