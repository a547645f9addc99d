import { useCustom } from '@refinedev/core';
import { keepPreviousData } from '@tanstack/react-query';
import { Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { payrolls } from '@modules/payrolls';
import { addDays } from '@platform/domain/dates';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { RecordForm } from '@platform/web/crud/form/RecordForm';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { Page, Panel } from '@platform/web/layout/Page';
import { Pager } from '@platform/web/layout/Pager';
import { EmptyState, Loaded, LoadingState } from '@platform/web/layout/States';
import type { Payable, PayablePayslip } from '../domain/payable';
import { transfers } from '../resource';
import { allLines, PayslipChooser } from './PayslipChooser';
import { payableRows, PurchaseChooser } from './PurchaseChooser';

/** A page is as much as one file holds. */
const PAGE_SIZE = MAX_CHILD_ROWS;

const usePayable = (page: number) =>
  useCustom<Payable>({
    url: '/api/transfers/payable',
    method: 'get',
    config: { query: { _start: (page - 1) * PAGE_SIZE, _end: page * PAGE_SIZE } },
    queryOptions: { placeholderData: keepPreviousData },
  }).query;

/** Purchases that fall due within this many days start out ticked. */
const DUE_SOON_DAYS = 7;

function TransferForm({ payslips, purchases: payable, purchaseTotal, defaults }: Payable): ReactNode {
  const { t } = useTranslation();
  // Saving empties the list of what is payable, and the form must outlive that to lead to the new file.
  const [offered] = useState(payslips);
  const [bills] = useState(payable);
  const [page, setPage] = useState(1);
  const [earlier, setEarlier] = useState<PayablePayslip[]>([]);
  const { payslips: shown = [], total = 0 } = usePayable(page).data?.data ?? {};
  if (offered.length + bills.length === 0) {
    return (
      <Panel>
        <EmptyState text={t('transfers.nothingPayable')}>
          <LinkButton to={payrolls.path}>{t('payrolls.title')}</LinkButton>
        </EmptyState>
      </Panel>
    );
  }
  return (
    <RecordForm
      resource={transfers}
      defaults={{
        ...defaults,
        lines: allLines(offered),
        purchases: payableRows(bills, addDays(defaults.executionDate, DUE_SOON_DAYS)),
      }}
    >
      <fieldset className="form-section" hidden={offered.length === 0}>
        <legend>{t('transfers.fields.lines')}</legend>
        <Pager
          className="payslip-pages"
          showTotal={(_, [from, to]) => t('transfers.page', { from, to, total })}
          current={page}
          pageSize={PAGE_SIZE}
          total={total}
          onChange={(next) => {
            setEarlier([...earlier, ...shown]);
            setPage(next);
          }}
        />
        <Form.Item name="lines" rules={[{ required: bills.length === 0, message: t('transfers.chooseOne') }]}>
          <PayslipChooser payslips={shown} earlier={[...offered, ...earlier]} />
        </Form.Item>
      </fieldset>
      <fieldset className="form-section" hidden={bills.length === 0}>
        <legend>{t('purchases.title')}</legend>
        {purchaseTotal > bills.length && (
          <p className="muted">{t('transfers.page', { from: 1, to: bills.length, total: purchaseTotal })}</p>
        )}
        <Form.Item name="purchases">
          <PurchaseChooser bills={bills} />
        </Form.Item>
      </fieldset>
      <InputGroup
        title={t('transfers.order')}
        names={['executionDate', 'debtorIban', 'format', 'bic', 'suffix']}
      />
    </RecordForm>
  );
}

export default function TransferCreatePage(): ReactNode {
  const { t } = useTranslation();
  const query = usePayable(1);
  const [outdated] = useState(query.isFetching);
  return (
    <Page title={t('transfers.create')} description={t('transfers.createHint')}>
      {outdated && !query.isFetchedAfterMount ? (
        <LoadingState />
      ) : (
        <Loaded query={query}>{(payable) => <TransferForm {...payable} />}</Loaded>
      )}
    </Page>
  );
}
