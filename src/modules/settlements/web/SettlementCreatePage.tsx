import { useCustom } from '@refinedev/core';
import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { AnyValues } from '@platform/domain/fields';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { Loaded, LoadingState } from '@platform/web/layout/States';
import { settlements } from '../resource';
import { DEFAULTS_PATH, SettlementInputs } from './SettlementInputs';

/** `?bookingId=3` opens it with that booking's charge, line-up and approved trips, and `?tripId=7` to pay that trip alone. */
export default function SettlementCreatePage(): ReactNode {
  const [search] = useSearchParams();
  const links = [...search].filter(
    ([name, id]) => /^(booking|project|trip)Id$/.test(name) && /^[1-9]\d{0,8}$/.test(id),
  );
  const { query } = useCustom<AnyValues>({
    url: DEFAULTS_PATH,
    method: 'get',
    config: { query: Object.fromEntries(links) },
  });
  // A form keeps what it opens with, and an earlier answer may lack a trip that was approved since.
  const [isOutdated] = useState(query.data !== undefined && query.isFetching);
  if (isOutdated && !query.isFetchedAfterMount) return <LoadingState />;
  return (
    <Loaded query={query}>
      {(defaults) => (
        <CreatePage resource={settlements} defaults={defaults}>
          <SettlementInputs />
        </CreatePage>
      )}
    </Loaded>
  );
}
