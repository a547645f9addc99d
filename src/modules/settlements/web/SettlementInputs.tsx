import { Form } from 'antd';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Steps } from '@modules/payrolls/web';
import { usePayTerms } from '@modules/rate-tables/web';
import { trips } from '@modules/trips';
import type { Values } from '@platform/domain/fields';
import { MAX_CHILD_ROWS } from '@platform/domain/limits';
import { sum } from '@platform/domain/numbers';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { useTyped } from '@platform/web/crud/form/use-typed';
import { useRecords } from '@platform/web/crud/list/use-records';
import { alreadyShown } from '@platform/web/providers/api-error';
import { useApiProvider } from '@platform/web/providers/data-provider';
import { useReader } from '@platform/web/runtime';
import { commissionOn, fundOn } from '../domain/settlement';
import { chargeSteps } from '../domain/settlement-steps';
import type { settlements } from '../resource';

type Typed = Partial<Values<typeof settlements.fields>>;

export const DEFAULTS_PATH = '/api/settlements/defaults';

/** Choosing a booking fills the form in from it. A project only offers its members to an empty line-up. */
function useDefaultsOnChoice({ bookingId, projectId }: Typed): void {
  const form = Form.useFormInstance();
  const provider = useApiProvider();
  const chosen = JSON.stringify(bookingId ? { bookingId } : { projectId: projectId ?? undefined });
  const applied = useRef(chosen);
  useEffect(() => {
    if (applied.current === chosen) return;
    applied.current = chosen;
    const params = JSON.parse(chosen) as Typed;
    const hasLineup = (form.getFieldValue('lines') as unknown[]).length > 0;
    if (!params.bookingId && (!params.projectId || hasLineup)) return;
    provider.custom<Typed>({ url: DEFAULTS_PATH, method: 'get', query: params }).then(({ data }) => {
      const { date, minimumCommissionCents, ...ofChoice } = data;
      if (applied.current === chosen) form.setFieldsValue(ofChoice);
    }, alreadyShown);
  }, [chosen, form, provider]);
}

const amountOf = (typed?: number | null): number => (typed && typed > 0 ? typed : 0);

/** The first steps, as they are typed. The payslips need the accounts, so they come with saving. */
function RunningTotal({ typed }: { typed: Typed }): ReactNode {
  const reader = useReader();
  const terms = usePayTerms().data?.data;
  const ids = (typed.trips ?? []).flatMap(({ tripId }) => tripId || []);
  const { records = [] } = useRecords(
    trips,
    { filters: { id: ids }, pageSize: MAX_CHILD_ROWS },
    ids.length > 0,
  );
  const charge = {
    chargeCents: amountOf(typed.chargeCents),
    commissionRate: Math.min(100, amountOf(typed.commissionRate ?? terms?.commissionRate)),
    minimumCommissionCents: amountOf(typed.minimumCommissionCents ?? terms?.minimumCommissionCents),
  };
  const expensesCents = sum([
    ...records.filter(({ id }) => ids.includes(id)).map(({ totalCents }) => totalCents),
    fundOn(charge, Math.min(100, amountOf(typed.fundRate))),
    ...(typed.costs ?? []).map(({ amountCents }) => amountOf(amountCents)),
  ]);
  return (
    <div className="pay-running" role="status">
      <Steps
        steps={chargeSteps(reader, { ...charge, commissionCents: commissionOn(charge), expensesCents })}
      />
      <p className="muted pay-note">{reader.t('settlements.onSave')}</p>
    </div>
  );
}

export function SettlementInputs(): ReactNode {
  const { t } = useTranslation();
  const typed = useTyped<Typed>();
  useDefaultsOnChoice(typed);
  const links = typed.expensesOnly ? ['projectId'] : ['bookingId', ...(typed.bookingId ? [] : ['projectId'])];
  return (
    <>
      <InputGroup
        title={t('settlements.sections.job')}
        names={[...links, 'concept', 'workDate', 'date', 'expensesOnly']}
      />
      {!typed.expensesOnly && (
        <InputGroup
          title={t('fields.chargeCents')}
          names={['chargeCents', 'commissionRate', 'minimumCommissionCents', 'fundRate']}
        />
      )}
      <FieldInputs
        names={['lines', 'trips', ...(typed.expensesOnly && !typed.costs?.length ? [] : ['costs'])]}
      />
      {!typed.expensesOnly && <RunningTotal typed={typed} />}
    </>
  );
}
