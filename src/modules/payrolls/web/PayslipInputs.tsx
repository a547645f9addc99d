import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Fields, Values } from '@platform/domain/fields';
import { useFormScope } from '@platform/web/crud/form/form-scope';
import { InputGroup } from '@platform/web/crud/form/InputGroup';
import { MoreFields } from '@platform/web/crud/form/MoreFields';
import { useTyped } from '@platform/web/crud/form/use-typed';
import { payrolls } from '../resource';

/** A script may leave the method to be inferred; a person chooses it. */
export const PAYSLIP_OVERRIDES: Fields = { method: { ...payrolls.fields.method, required: true } };

const AMOUNTS = {
  from_gross: ['grossCents', 'exemptCents', 'contributionGroup', 'irpfRate'],
  from_cost: ['budgetCents', 'exemptCents', 'contributionGroup', 'irpfRate'],
  adviser: [
    'grossCents',
    'netCents',
    'companyCostCents',
    'workerContributionsCents',
    'irpfCents',
    'exemptCents',
    'contributionBaseCents',
    'documentId',
  ],
};

export function PayslipInputs(): ReactNode {
  const { t } = useTranslation();
  const { method, contractType } = useTyped<Values<typeof payrolls.fields>>();
  const person = 'id' in useFormScope().record ? [] : ['professionalId'];
  const isCalculated = method !== 'adviser';
  const surcharge = isCalculated && contractType === 'fixed_term' ? ['surchargeExempt'] : [];
  return (
    <>
      <InputGroup
        title={t('payrolls.sections.work')}
        names={['date', ...person, 'contractType', 'days', 'concept', ...surcharge]}
      />
      <InputGroup
        title={t('payrolls.sections.amounts')}
        names={['method', ...AMOUNTS[method ?? 'from_gross']]}
      />
      <MoreFields
        names={['periodStart', 'periodEnd', 'jobCategory']}
        isNeeded={contractType !== 'artistic'}
      />
      {isCalculated && (
        <p className="muted">
          {t('payrolls.estimate.onSave')} {t('payrolls.estimate.limits')}
        </p>
      )}
    </>
  );
}
