import './reading.css';
import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { RecordButtons } from '@platform/web/crud/show/RecordButtons';
import { RecordHistory } from '@platform/web/crud/show/RecordHistory';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { Page, Panel } from '@platform/web/layout/Page';
import { useAccount } from '@platform/web/runtime';

interface ReadingPageProps extends ComponentProps<typeof RecordButtons> {
  title?: string;
  badge?: ReactNode;
  /** Buttons before the generated ones. */
  actions?: ReactNode;
  /** The facts, in a column beside the text. On a phone they come first. */
  aside?: ReactNode;
  children: ReactNode;
}

/** A record's page that is read rather than worked on. Only the office is shown its history. */
export function ReadingPage({
  title,
  badge,
  actions,
  aside,
  children,
  ...buttons
}: ReadingPageProps): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  const { resource, record } = buttons;
  const source = sourceOf(resource.name, record);
  return (
    <Page
      title={title ?? record.label}
      badge={badge}
      actions={
        <>
          {actions}
          <RecordButtons {...buttons} />
        </>
      }
    >
      <RecordWarnings source={source} />
      <div className="reading">
        {aside && <div className="stack reading-aside">{aside}</div>}
        <div className="stack reading-main">
          {children}
          {isGranted && (
            <Panel title={t('history.title')}>
              <RecordHistory resource={resource} source={source} />
            </Panel>
          )}
        </div>
      </div>
    </Page>
  );
}
