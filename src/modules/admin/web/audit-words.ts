import type { TFunction } from 'i18next';

export const areaName = (t: TFunction, resource: string): string =>
  t([`${resource}.title`, 'audit.otherArea']);

/** An action is named by its button, or by the words that every history uses. */
export const actionName = (t: TFunction, resource: string, action: string): string =>
  t([`${resource}.actions.${action}.label`, `history.actions.${action}`, 'history.actions.update']);
