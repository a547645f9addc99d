import { createContext, type ComponentType } from 'react';
import type { AnyValues } from '@platform/domain/fields';
import type { ApiRecord, Resource } from '@platform/domain/resource';

export interface QuickCreateDialogProps {
  resource: Resource;
  presets: AnyValues;
  /** With the record, if one was created. */
  onClose: (created?: ApiRecord) => void;
}

/** A picker opens a form, which has pickers, so the layout hands them the dialog. */
export const QuickCreateContext = createContext<ComponentType<QuickCreateDialogProps>>(() => null);
