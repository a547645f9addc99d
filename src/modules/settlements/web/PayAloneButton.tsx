import { Can } from '@casl/react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { trips } from '@modules/trips';
import type { ApiRecord } from '@platform/domain/resource';
import { LinkButton } from '@platform/web/layout/LinkButton';
import { settlements } from '../resource';

export default function PayAloneButton({ record: trip }: { record: ApiRecord<typeof trips> }): ReactNode {
  const { t } = useTranslation();
  if (trip.status !== 'approved') return null;
  return (
    <Can I="create" a={settlements.name}>
      <LinkButton to={`${settlements.path}/create?tripId=${trip.id}`}>{t('trips.payAlone')}</LinkButton>
    </Can>
  );
}
