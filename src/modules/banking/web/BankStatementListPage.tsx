import { UploadOutlined } from '@ant-design/icons';
import { useCustom, useCustomMutation } from '@refinedev/core';
import { Alert, Button, Select } from 'antd';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ledger, type ChartOfAccounts } from '@modules/ledger';
import ListPage from '@platform/web/crud/list/ListPage';
import type { ApiError } from '@platform/web/providers/api-error';
import type { ImportOutcome } from '../domain/responses';
import { bankStatements } from '../resources/bank-statements';
import { BankTabs } from './BankTabs';
import { DebitsPanel } from './DebitsPanel';
import { PendingCreditsPanel } from './PendingCreditsPanel';
import { ReconciliationPanel } from './ReconciliationPanel';

interface Attempt {
  fileName: string;
  outcome?: ImportOutcome;
  error?: ApiError;
}

/** It stays on the page: a refusal names a line, which takes longer to find than a popup lasts. */
function AttemptReport({ fileName, outcome, error }: Attempt): ReactNode {
  const { t } = useTranslation();
  if (error) return <Alert type="error" showIcon message={fileName} description={error.message} />;
  if (!outcome) return null;
  const { added, repeated, skippedAccounts, warnings } = outcome;
  const sentences = [
    t('bank-statements.added', { count: added }),
    repeated > 0 && t('bank-statements.repeated', { count: repeated }),
    skippedAccounts > 0 && t('bank-statements.skipped', { count: skippedAccounts }),
    ...warnings.map((code) => t(`warnings.${code}`)),
  ];
  const ifClean = added > 0 ? 'success' : 'info';
  const type = warnings.length > 0 ? 'warning' : ifClean;
  return <Alert type={type} showIcon message={fileName} description={sentences.filter(Boolean).join(' ')} />;
}

export default function BankStatementListPage(): ReactNode {
  const { t } = useTranslation();
  const { mutateAsync } = useCustomMutation<ImportOutcome>();
  const chooser = useRef<HTMLInputElement>(null);
  const [attempt, setAttempt] = useState<Attempt>();

  const [iban, setIban] = useState<string>();
  const banks =
    useCustom<ChartOfAccounts>({ url: `/api/settings/${ledger.name}`, method: 'get' }).query.data?.data
      .banks ?? [];

  function upload(file: File): void {
    const fileName = file.name;
    const body = new FormData();
    if (iban) body.append('iban', iban);
    body.append('file', file);
    setAttempt({ fileName });
    mutateAsync({ url: '/api/bank-statements/upload', method: 'post', values: body }).then(
      ({ data: outcome }) => setAttempt({ fileName, outcome }),
      (error: ApiError) => setAttempt({ fileName, error }),
    );
  }

  const actions = (
    <>
      {banks.length > 1 && (
        <Select
          allowClear
          virtual={false}
          popupMatchSelectWidth={false}
          aria-label={t('bank-statements.sheetAccount')}
          placeholder={t('bank-statements.sheetAccount')}
          options={banks.map((bank) => ({ value: bank.iban }))}
          onChange={setIban}
        />
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ target }) => {
          if (target.files?.[0]) upload(target.files[0]);
          target.value = '';
        }}
      />
      <Button
        type="primary"
        icon={<UploadOutlined aria-hidden />}
        loading={attempt && !attempt.outcome && !attempt.error}
        onClick={() => chooser.current?.click()}
      >
        {t('bank-statements.upload')}
      </Button>
    </>
  );
  const above = (
    <>
      <BankTabs current={bankStatements} />
      {attempt && <AttemptReport {...attempt} />}
      <PendingCreditsPanel />
      <DebitsPanel />
      <ReconciliationPanel />
    </>
  );
  return <ListPage resource={bankStatements} actions={actions} above={above} />;
}
