import type { ReactNode } from 'react';
import CreatePage from '@platform/web/crud/form/CreatePage';
import { riskAnalysis } from '../resources/risk-analysis';
import { AnalysisInputs } from './AnalysisInputs';

export default function AnalysisCreatePage(): ReactNode {
  return (
    <CreatePage resource={riskAnalysis} defaults={{ hazards: [{}] }}>
      <AnalysisInputs />
    </CreatePage>
  );
}
