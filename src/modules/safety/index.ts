export type { BookingSafety } from './domain/readiness';
export { healthMonitoring } from './resources/health-monitoring';
export { ppe } from './resources/ppe';
export { riskAnalysis } from './resources/risk-analysis';
export { training } from './resources/training';
