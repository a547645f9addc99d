export const PROBABILITIES = ['low', 'medium', 'high'] as const;
export const CONSEQUENCES = ['slightly_harmful', 'harmful', 'extremely_harmful'] as const;
/** From the mildest to the worst. */
export const RISK_LEVELS = ['trivial', 'tolerable', 'moderate', 'important', 'intolerable'] as const;

export type Probability = (typeof PROBABILITIES)[number];
export type Consequence = (typeof CONSEQUENCES)[number];
export type RiskLevel = (typeof RISK_LEVELS)[number];

export interface Estimate {
  probability: Probability;
  consequence: Consequence;
}

const MATRIX: Record<Probability, Record<Consequence, RiskLevel>> = {
  low: { slightly_harmful: 'trivial', harmful: 'tolerable', extremely_harmful: 'moderate' },
  medium: { slightly_harmful: 'tolerable', harmful: 'moderate', extremely_harmful: 'important' },
  high: { slightly_harmful: 'moderate', harmful: 'important', extremely_harmful: 'intolerable' },
};

export const riskLevel = ({ probability, consequence }: Estimate): RiskLevel =>
  MATRIX[probability][consequence];

export const highestLevel = (hazards: readonly Estimate[]): RiskLevel | null =>
  RISK_LEVELS.findLast((level) => hazards.some((hazard) => riskLevel(hazard) === level)) ?? null;

/** The hazards that fall in one cell of the matrix, numbered from 1 as they are listed. */
export const hazardNumbersAt = (cell: Estimate, hazards: readonly Estimate[]): number[] =>
  hazards.flatMap(({ probability, consequence }, index) =>
    probability === cell.probability && consequence === cell.consequence ? index + 1 : [],
  );
