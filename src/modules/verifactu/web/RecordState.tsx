import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '@platform/web/layout/Badge';
import { isRefused, type RecordSummary } from '../domain/records';

/** The tax agency's verdict, with its own words for an error. */
export function RecordState({ record }: { record: RecordSummary }): ReactNode {
  const { t } = useTranslation();
  const { state, errorCode, errorText } = record;
  return (
    <span className="verifactu-state">
      <Badge value={state} tone={isRefused(record) ? 'red' : undefined}>
        {t(`verifactu.states.${state}`)}
      </Badge>
      {errorText && <small lang="es">{[errorCode, errorText].filter(Boolean).join(': ')}</small>}
    </span>
  );
}
