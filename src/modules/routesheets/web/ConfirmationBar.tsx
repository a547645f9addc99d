import { useCustomMutation } from '@refinedev/core';
import { Alert } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ApiRecord } from '@platform/domain/resource';
import { fieldLabel } from '@platform/domain/texts';
import { sourceOf } from '@platform/web/crud/show/FieldValue';
import { CommandButtons } from '@platform/web/crud/show/RecordButtons';
import { useAccount, useRuntime } from '@platform/web/runtime';
import { routesheets } from '../resource';

export type Sheet = ApiRecord<typeof routesheets>;

/** For someone in the crew. It names the version on screen, so nobody confirms one that they have not seen. */
export function ConfirmationBar({ sheet }: { sheet: Sheet }): ReactNode {
  const { t } = useTranslation();
  const { id } = useAccount();
  const { queryClient } = useRuntime();
  const { mutateAsync } = useCustomMutation();
  const { revision, version, releases, confirmedBy, awaited } = sheet;
  if (confirmedBy?.includes(id))
    return <Alert type="success" showIcon message={t('routesheets.youConfirmed', { revision })} />;
  if (!awaited?.includes(id)) return null;

  const run = (): Promise<unknown> =>
    mutateAsync({ url: `${sourceOf(routesheets.name, sheet)}/confirm`, method: 'post', values: { version } })
      // The refusal has been shown; this brings the version that replaced the one on screen.
      .catch(() => queryClient.invalidateQueries({ queryKey: ['data'] }));
  const label = t('routesheets.actions.confirm.label');
  const fields = releases
    ?.at(-1)
    ?.changed.map((name) => fieldLabel(t, routesheets.name, name))
    .join(', ');
  return (
    <div className="confirmation-bar">
      <p>
        {fields ? t('routesheets.pleaseReconfirm', { revision, fields }) : t('routesheets.pleaseConfirm')}
      </p>
      <CommandButtons commands={[{ key: 'confirm', kind: 'action', label, run }]} main="confirm" />
    </div>
  );
}
