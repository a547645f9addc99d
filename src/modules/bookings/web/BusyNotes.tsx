import { useCustom } from '@refinedev/core';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { users } from '@modules/users';
import { isDay, type Day } from '@platform/domain/dates';
import { OptionNotesContext } from '@platform/web/crud/form/form-scope';
import { useAccount } from '@platform/web/runtime';
import type { Busy } from '../domain/preview';

/** Marks, in the pickers below it, the people who are away or booked elsewhere on that day. */
export function BusyNotes({
  date,
  exceptId,
  children,
}: {
  date?: Day | null;
  exceptId?: number;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation();
  const { isGranted } = useAccount();
  const { query } = useCustom<Busy>({
    url: '/api/bookings/busy',
    method: 'get',
    config: { query: { date, exceptId } },
    queryOptions: { enabled: isGranted && isDay(date ?? '') },
  });
  const notes = Object.entries(query.data?.data ?? {}).map(([id, why]): [string, string] => [
    id,
    t(`bookings.busy.${why}`),
  ]);
  return (
    <OptionNotesContext value={{ [users.name]: Object.fromEntries(notes) }}>{children}</OptionNotesContext>
  );
}
