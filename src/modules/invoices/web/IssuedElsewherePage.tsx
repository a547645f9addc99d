import { useCustomMutation } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router';
import { recordPath } from '@platform/domain/resource';
import { FieldsForm } from '@platform/web/crud/form/FieldsForm';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { Page, Panel } from '@platform/web/layout/Page';
import { useRuntime } from '@platform/web/runtime';
import { showSuccess } from '@platform/web/shell/popup';
import { ISSUED_ELSEWHERE_FIELDS } from '../domain/issued-elsewhere';
import { invoices } from '../resource';
import type { Invoice } from './invoice';

const SECTIONS = {
  document: ['code', 'date', 'producerId', 'concept'],
  amounts: ['taxBaseCents', 'vatRate', 'exemption', 'retentionRate', 'totalCents', 'otherBases'],
  collection: ['dueDate', 'paidCents', 'paidOn'],
  more: ['projectId', 'bookingId', 'serviceDate', 'correctsId', 'vatCents', 'retentionCents', 'notes'],
};

export default function IssuedElsewherePage(): ReactNode {
  const { t } = useTranslation();
  const runtime = useRuntime();
  const navigate = useNavigate();
  const { mutateAsync } = useCustomMutation<Invoice>();
  return (
    <Page title={t('invoices.elsewhere.title')} description={t('invoices.elsewhere.help')}>
      <Panel>
        <FieldsForm
          owner={invoices.name}
          fields={ISSUED_ELSEWHERE_FIELDS}
          submitLabel={t('invoices.elsewhere.submit')}
          onSave={async (values) =>
            (await mutateAsync({ url: '/api/invoices/issued-elsewhere', method: 'post', values })).data
          }
          onSaved={({ id }) => {
            showSuccess(runtime, t('invoices.elsewhere.done'));
            void navigate(recordPath(invoices, id as number), { replace: true });
          }}
          onCancel={() => void navigate(invoices.path)}
        >
          {Object.entries(SECTIONS).map(([section, names]) => (
            <InputGroup key={section} title={t(`invoices.elsewhere.sections.${section}`)} names={names} />
          ))}
        </FieldsForm>
      </Panel>
    </Page>
  );
}
