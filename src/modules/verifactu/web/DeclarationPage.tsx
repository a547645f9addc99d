import './verifactu.css';
import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { DownloadButtons } from '@platform/web/layout/DownloadButtons';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import type { Declaration } from '../domain/records';

const SOURCE = '/api/verifactu/declaration';

export default function DeclarationPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page
      title={t('verifactu.declaration.title')}
      description={t('verifactu.declaration.whoSigns')}
      actions={<DownloadButtons files={[[t('verifactu.declaration.download'), `${SOURCE}/pdf`]]} />}
    >
      <Loaded query={useCustom<Declaration>({ url: SOURCE, method: 'get' }).query}>
        {({ isComplete, items }) => (
          <>
            {!isComplete && <Alert type="warning" showIcon message={t('verifactu.declaration.incomplete')} />}
            <Panel title={t('verifactu.declaration.legalTitle')}>
              <dl className="field-list verifactu-declaration">
                {items.map(({ letter, label, value }) => (
                  <div key={letter}>
                    <dt>
                      {letter}) {label}
                    </dt>
                    <dd>{value || '–'}</dd>
                  </div>
                ))}
              </dl>
            </Panel>
          </>
        )}
      </Loaded>
    </Page>
  );
}
