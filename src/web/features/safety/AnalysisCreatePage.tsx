import type { ReactNode } from 'react';
import { riskAnalysis } from '@domain/resources/security/risk-analysis';
import CreatePage from '@web/crud/form/CreatePage';
import { AnalysisInputs } from './AnalysisInputs';

export default function AnalysisCreatePage(): ReactNode {
  return (
    <CreatePage resource={riskAnalysis} defaults={{ hazards: [{}] }}>
      <AnalysisInputs />
    </CreatePage>
  );
}
