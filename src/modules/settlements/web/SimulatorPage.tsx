import { Alert, Form } from 'antd';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useProfile } from '@modules/accounts/web';
import { MINIMUM_IRPF_RATE } from '@modules/payrolls';
import { PayslipPanels, Steps } from '@modules/payrolls/web';
import { usePayTerms, type TermsToday } from '@modules/rate-tables/web';
import { fieldLabel } from '@platform/domain/texts';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { FormScopeContext } from '@platform/web/crud/form/form-scope';
import { GroupTabs } from '@platform/web/layout/GroupTabs';
import { KeyFigures } from '@platform/web/layout/KeyFigures';
import { Page, Panel } from '@platform/web/layout/Page';
import { Loaded } from '@platform/web/layout/States';
import { useReader } from '@platform/web/runtime';
import { useHydrated } from '@platform/web/shell/use-hydrated';
import { chargeSteps, lineSteps } from '../domain/settlement-steps';
import { CHARGE_ONLY, simulate, SIMULATION_FIELDS, type Answer, type Question } from '../domain/simulation';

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
  const account = useProfile();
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
      <GroupTabs group="payrolls" />
      <Loaded query={usePayTerms()}>{(terms) => <Simulator terms={terms} />}</Loaded>
    </Page>
  );
}
