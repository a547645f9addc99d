import { CheckOutlined, MinusOutlined } from '@ant-design/icons';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import './checklist.css';

const ICONS = { done: <CheckOutlined aria-hidden />, pending: null, needless: <MinusOutlined aria-hidden /> };

/** Starts each line of a `checklist`, whose `data-state` colours it. */
export function StepMark({ state }: { state: keyof typeof ICONS }): ReactNode {
  const { t } = useTranslation();
  return (
    <span className="step-mark" role="img" aria-label={t(`stepStates.${state}`)}>
      {ICONS[state]}
    </span>
  );
}
