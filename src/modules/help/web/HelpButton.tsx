import './help.css';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';

const HelpDrawer = lazy(() => import('./HelpDrawer'));

/** Every page loads this, so all the rest waits for the first press. */
export function HelpButton(): ReactNode {
  const { t } = useTranslation();
  const [open, setOpen] = useState<boolean>();
  return (
    <>
      <button
        type="button"
        className="help-button"
        aria-label={t('help.title')}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        <span>?</span>
      </button>
      {open !== undefined && (
        <Suspense>
          <HelpDrawer open={open} onClose={() => setOpen(false)} />
        </Suspense>
      )}
    </>
  );
}
