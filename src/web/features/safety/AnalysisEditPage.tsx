import type { ReactNode } from 'react';
import { riskAnalysis } from '@domain/resources/security/risk-analysis';
import EditPage from '@web/crud/form/EditPage';
import { AnalysisInputs } from './AnalysisInputs';

export default function AnalysisEditPage(): ReactNode {
  return (
    <EditPage resource={riskAnalysis}>
      <AnalysisInputs />
    </EditPage>
  );
}
