import { Alert, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { MINIMUM_IRPF_RATE } from '@modules/payrolls/domain/payslip';
import {
  CHARGE_ONLY,
  simulate,
  SIMULATION_FIELDS,
  type Answer,
  type Question,
} from '../domain/simulation';
import { chargeSteps, lineSteps } from '@modules/payrolls/domain/statements';
import { fieldLabel } from '@platform/domain/texts';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { FormScopeContext } from '@platform/web/crud/form/form-scope';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useAccount, useReader } from '@platform/web/runtime';
import { useHydrated } from '@platform/web/shell/use-hydrated';
import { PayslipPanels } from '@modules/payrolls/web/PayslipPanels';
import { PayTabs } from '@modules/payrolls/web/PayTabs';
import { KeyFigures, Steps } from '@modules/payrolls/web/Steps';
import { usePayTerms, type TermsToday } from '@modules/rate-tables/web/use-pay-terms';

const OWNER = 'simulator';

function Outcome({ question, answer }: { question: Question; answer: Answer }): ReactNode {
  const reader = useReader();
  const { t } = reader;
  if ('problem' in answer) {
    const message = `${fieldLabel(t, OWNER, answer.field)}: ${t(`errors.${answer.problem}`)}`;
    return <Alert type="warning" showIcon message={message} />;
  }
  const { pay, division } = answer;
  const shareCents = pay.companyCostCents + pay.leftoverCents;
  const line = { ...question, ...pay, shareCents, exemptCents: 0, taxableCents: 0 };
  return (
    <>
      <div role="status">
        <KeyFigures
          figures={[
            [t('simulator.takeHome'), pay.netCents],
            [t('fields.grossCents'), pay.grossCents],
            [t('payrolls.fields.companyCostCents'), pay.companyCostCents],
            ...(pay.leftoverCents
              ? [[t('payrolls.fields.leftoverCents'), pay.leftoverCents] as [string, number]]
              : []),
          ]}
        />
      </div>
      {pay.breakdown.notices.map((notice) => (
        <Alert key={notice} type="warning" showIcon message={t(`warnings.${notice}`)} />
      ))}
      {division && (
        <div className="columns">
          <Panel title={t('settlements.fromCharge')}>
            <Steps steps={chargeSteps(reader, division)} />
          </Panel>
          <Panel title={t('settlements.fields.ownLine')}>
            <Steps steps={lineSteps(reader, line)} />
          </Panel>
        </div>
      )}
      <PayslipPanels pay={line} />
    </>
  );
}

/** It opens with an example, and with the group and the IRPF rate of whoever asks. */
function Simulator({ terms }: { terms: TermsToday }): ReactNode {
  const account = useAccount();
  const [question, setQuestion] = useState<Question>({
    startFrom: 'charge',
    amountCents: 300_00,
    people: 1,
    expensesCents: null,
    days: 1,
    contractType: 'artistic',
    contributionGroup: account.contributionGroup ?? '3',
    irpfRate: account.irpfRate ?? MINIMUM_IRPF_RATE,
    date: terms.today,
  });
  // What is typed before the scripts run would never reach the answer.
  const hydrated = useHydrated();
  const names = Object.keys(SIMULATION_FIELDS).filter(
    (name) => question.startFrom === 'charge' || !CHARGE_ONLY.includes(name),
  );
  return (
    <>
      <Panel>
        <FormScopeContext value={{ owner: OWNER, fields: SIMULATION_FIELDS, record: question }}>
          <Form<Question>
            name={OWNER}
            className="fields-form pay-simulator"
            layout="vertical"
            requiredMark={false}
            disabled={!hydrated}
            initialValues={question}
            onValuesChange={(changed: Partial<Question>) =>
              setQuestion((before) => ({ ...before, ...changed }))
            }
          >
            <FieldInputs names={names} />
          </Form>
        </FormScopeContext>
      </Panel>
      <Outcome question={question} answer={simulate(terms, question)} />
    </>
  );
}

export default function SimulatorPage(): ReactNode {
  const { t } = useTranslation();
  return (
    <Page title={t('payrolls.title')} description={t('simulator.description')}>
      <PayTabs />
      <Loaded query={usePayTerms()}>{(terms) => <Simulator terms={terms} />}</Loaded>
    </Page>
  );
}
