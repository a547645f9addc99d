import { Checkbox, Form } from 'antd';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { fieldLabel, optionLabel } from '@platform/domain/texts';
import { FieldInputs } from '@platform/web/crud/form/FieldInputs';
import { REQUIRED_EQUIPMENT, REQUIRED_TOPICS } from '../domain/requirements';
import { riskAnalysis } from '../resources/risk-analysis';
import './safety.css';

interface RequirementsProps {
  name: 'requiredTraining' | 'requiredEquipment';
  /** The one field of its child rows. */
  child: string;
  options: readonly string[];
}

/** Ticks stand for the child rows, so that all that could be required is in sight. */
function Requirements({ name, child, options }: RequirementsProps): ReactNode {
  const { t } = useTranslation();
  return (
    <fieldset className="form-section">
      <legend>{fieldLabel(t, riskAnalysis.name, name)}</legend>
      <Form.Item
        name={name}
        getValueProps={(rows: Record<string, string>[] = []) => ({ value: rows.map((row) => row[child]) })}
        normalize={(ticked: string[]) => ticked.map((option) => ({ [child]: option }))}
      >
        <Checkbox.Group
          className="requirement-ticks"
          options={options.map((value) => ({
            value,
            label: optionLabel(t, riskAnalysis.name, child, value),
          }))}
        />
      </Form.Item>
    </fieldset>
  );
}

export function AnalysisInputs(): ReactNode {
  const { t } = useTranslation();
  return (
    <>
      <FieldInputs names={['title', 'job', 'bookingId', 'date', 'reviewOn', 'assessor', 'hazards']} />
      <Requirements name="requiredTraining" child="topic" options={REQUIRED_TOPICS} />
      <Requirements name="requiredEquipment" child="equipment" options={REQUIRED_EQUIPMENT} />
      <p className="muted">{t('risk-analysis.requirementsHelp')}</p>
    </>
  );
}
