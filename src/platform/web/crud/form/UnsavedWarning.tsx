import { Modal } from 'antd';
import { useEffect, type ReactNode, type RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { useBlocker } from 'react-router';
import { useRuntime } from '../../runtime';

/** Asks before a link, the back button or closing the tab throws away what was typed. */
export function UnsavedWarning({ unsaved }: { unsaved: RefObject<boolean> }): ReactNode {
  const { t } = useTranslation();
  const { session, utility } = useRuntime();
  const blocker = useBlocker(
    ({ currentLocation, nextLocation }) =>
      unsaved.current && session.get().account !== null && currentLocation.pathname !== nextLocation.pathname,
  );
  useEffect(() => {
    function warn(event: BeforeUnloadEvent): void {
      if (unsaved.current) event.preventDefault();
    }
    utility.set({ unsaved });
    window.addEventListener('beforeunload', warn);
    return () => {
      utility.set({ unsaved: undefined });
      window.removeEventListener('beforeunload', warn);
    };
  }, [unsaved, utility]);

  if (blocker.state !== 'blocked') return null;
  return (
    <Modal
      open
      title={t('form.unsaved.title')}
      okText={t('form.unsaved.leave')}
      cancelText={t('form.unsaved.stay')}
      onOk={() => blocker.proceed()}
      onCancel={() => blocker.reset()}
    >
      {t('form.unsaved.body')}
    </Modal>
  );
}
