import type { ReactNode } from 'react';
import { riskAnalysis } from '../resources/risk-analysis';
import EditPage from '@platform/web/crud/form/EditPage';
import { AnalysisInputs } from './AnalysisInputs';

export default function AnalysisEditPage(): ReactNode {
  return (
    <EditPage resource={riskAnalysis}>
      <AnalysisInputs />
    </EditPage>
  );
}
