import type { ReactNode } from 'react';
import EditPage from '@platform/web/crud/form/EditPage';
import { riskAnalysis } from '../resources/risk-analysis';
import { AnalysisInputs } from './AnalysisInputs';

export default function AnalysisEditPage(): ReactNode {
  return (
    <EditPage resource={riskAnalysis}>
      <AnalysisInputs />
    </EditPage>
  );
}
