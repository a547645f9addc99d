import { BankOutlined } from '@ant-design/icons';
import { Can } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { transfers } from '../resource';

export default function PayByTransferButton(): ReactNode {
  const { t } = useTranslation();
  return (
    <Can I="create" a={transfers.name}>
      <LinkButton icon={<BankOutlined aria-hidden />} to={`${transfers.path}/create`}>
        {t('transfers.payByTransfer')}
      </LinkButton>
    </Can>
  );
}
