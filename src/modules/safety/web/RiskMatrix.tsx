import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { optionLabel } from '@platform/domain/texts';
import {
  CONSEQUENCES,
  hazardNumbersAt,
  PROBABILITIES,
  riskLevel,
  type Estimate,
} from '../domain/risk-levels';
import { riskAnalysis } from '../resources/risk-analysis';

/** Each cell names its level, so colour is never the only sign, and holds the numbers of its hazards. */
export function RiskMatrix({ hazards }: { hazards: readonly Estimate[] }): ReactNode {
  const { t } = useTranslation();
  const option = (field: string, value: string): string => optionLabel(t, riskAnalysis.name, field, value);
  return (
    <table className="risk-matrix">
      <caption>{t('risk-analysis.matrixAxes')}</caption>
      <thead>
        <tr>
          <td />
          {CONSEQUENCES.map((consequence) => (
            <th key={consequence} scope="col">
              {option('consequence', consequence)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {PROBABILITIES.map((probability) => (
          <tr key={probability}>
            <th scope="row">{option('probability', probability)}</th>
            {CONSEQUENCES.map((consequence) => {
              const cell = { probability, consequence };
              return (
                <td key={consequence} data-level={riskLevel(cell)}>
                  <div>{option('level', riskLevel(cell))}</div>
                  {hazardNumbersAt(cell, hazards).map((number) => (
                    <span key={number} className="hazard-number">
                      {number}
                    </span>
                  ))}
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
