import './verifactu.css';
import { DownloadOutlined } from '@ant-design/icons';
import { useCustom } from '@refinedev/core';
import { Alert, Button } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useDownload } from '@platform/web/providers/use-download';
import type { Declaration } from '../domain/records';

const SOURCE = '/api/verifactu/declaration';

export default function DeclarationPage(): ReactNode {
  const { t } = useTranslation();
  const download = useDownload();
  return (
    <Page
      title={t('verifactu.declaration.title')}
      description={t('verifactu.declaration.whoSigns')}
      actions={
        <Button icon={<DownloadOutlined aria-hidden />} onClick={() => void download(`${SOURCE}/pdf`)}>
          {t('verifactu.declaration.download')}
        </Button>
      }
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
