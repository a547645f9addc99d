import './verifactu.css';
import { useCustom } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { SettingsForm } from '@platform/web/crud/form/SettingsForm';
import { RecordWarnings } from '@platform/web/crud/show/RecordWarnings';
import { AdminFrame } from '@platform/web/layout/AdminFrame';
import { LinkButton } from '@platform/web/layout/LinkButton';
import type { Overview } from '../domain/records';
import { verifactu } from '../domain/settings';
import { ChainPanel } from './ChainPanel';
import { RecordsPanel } from './RecordsPanel';
import { DECLARATION_PATH } from './paths';

export default function VerifactuPage(): ReactNode {
  const { t } = useTranslation();
  const overview = useCustom<Overview>({ url: '/api/verifactu', method: 'get' }).query.data?.data;
  const chains = overview?.chains ?? [];
  return (
    <AdminFrame
      section={verifactu.name}
      actions={<LinkButton to={DECLARATION_PATH}>{t('verifactu.declaration.title')}</LinkButton>}
    >
      <Alert
        type="info"
        showIcon
        message={t('verifactu.untried')}
        description={overview?.isDemo && t('verifactu.demoSendsNothing')}
      />
      <RecordWarnings source="/api/verifactu" />
      {chains.map((chain) => (
        <ChainPanel key={chain.id} chain={chain} />
      ))}
      {chains.length > 0 && <RecordsPanel />}
      <SettingsForm settings={verifactu}>
        <fieldset className="form-section">
          <legend>{t('verifactu.sending')}</legend>
          <p className="muted">{t('verifactu.startDate')}</p>
          <FieldInputs names={['mode', 'startsOn', 'endsOn', 'sealCertificate']} />
        </fieldset>
        <fieldset className="form-section">
          <legend>{t('verifactu.declaration.title')}</legend>
          <p className="muted">
            {t('verifactu.declaration.whoSigns')}{' '}
            {t('verifactu.installedVersion', { version: overview?.version ?? '…' })}
          </p>
          <FieldInputs
            names={['makerName', 'makerTaxId', 'makerAddress', 'declaredVersion', 'declaredOn', 'declaredAt']}
          />
        </fieldset>
      </SettingsForm>
    </AdminFrame>
  );
}
