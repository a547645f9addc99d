import { DeleteOutlined, StarOutlined } from '@ant-design/icons';
import { Button, Input } from 'antd';
import { useState, type FormEvent, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_VIEW_NAME, type SavedView } from '@domain/list-preferences';
import { alreadyShown } from '../../providers/use-api';
import { useRuntime } from '../../runtime';
import { showSuccess } from '../../shell/popup';
import { Disclosure } from './Disclosure';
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
  const [name, setName] = useState('');
  const { views, columns } = preferences;
  const isShown = (view: SavedView): boolean =>
    view.query === state.query && view.columns.join() === columns.join();

  async function save(event: FormEvent, close: () => void): Promise<void> {
    event.preventDefault();
    await preferences.saveView({ name, query: state.query, columns });
    showSuccess(runtime, t('list.viewSaved'));
    setName('');
    close();
  }

  function show(view: SavedView, close: () => void): void {
    state.restore(view.query);
    preferences.chooseColumns(view.columns);
    close();
  }

  return (
    <Disclosure label={t('list.savedViews')} icon={<StarOutlined aria-hidden />}>
      {(close) => (
        <>
          {views.length === 0 && <p className="muted">{t('list.noViews')}</p>}
          <div className="disclosure-list">
            {views.map((view) => (
              <div key={view.id} className="saved-view">
                <button
                  type="button"
                  className="disclosure-item"
                  aria-current={isShown(view)}
                  onClick={() => show(view, close)}
                >
                  {view.name}
                </button>
                <Button
                  type="text"
                  icon={<DeleteOutlined aria-hidden />}
                  aria-label={t('list.deleteView', { name: view.name })}
                  onClick={() => void preferences.deleteView(view).then(close, alreadyShown)}
                />
              </div>
            ))}
          </div>
          <form className="saved-view" onSubmit={(event) => void save(event, close).catch(alreadyShown)}>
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
        </>
      )}
    </Disclosure>
  );
}
