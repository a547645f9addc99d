import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '@platform/web/layout/Badge';
import type { DueReturn } from '../domain/tax-return';

export function StatusBadge({ isFiled, isEmpty, hasDifference }: DueReturn): ReactNode {
  const { t } = useTranslation();
  if (hasDifference) return <Badge tone="red">{t('tax-returns.hasDifference')}</Badge>;
  if (isFiled) return <Badge tone="primary">{t('filed-returns.options.status.active')}</Badge>;
  return (
    <Badge tone={isEmpty ? 'grey' : 'blue'}>
      {t(isEmpty ? 'tax-returns.isEmpty' : 'tax-returns.notFiled')}
    </Badge>
  );
}
