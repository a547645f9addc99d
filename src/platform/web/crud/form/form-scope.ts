import { createContext, useContext } from 'react';
import { linksIn, type AnyValues, type Fields } from '@platform/domain/fields';
import type { Labelled } from '@platform/domain/resource';

/** What the inputs of one form share. */
export interface FormScope {
  /** The resource or settings group whose texts apply. */
  owner: string;
  fields: Fields;
  /** The record that the form opened with. */
  record: AnyValues;
}

export const FormScopeContext = createContext<FormScope>({ owner: '', fields: {}, record: {} });

export const useFormScope = (): FormScope => useContext(FormScopeContext);

/** The name that came with the record for this link, wherever in its child rows it now stands. */
export function knownLabelOf({ fields, record }: FormScope, name: string, id: unknown): string | undefined {
  const link = linksIn(fields, record).find((each) => each.name === name && each.id === id);
  return (link?.holder as Labelled | undefined)?.labels?.[name];
}

/** A note beside some options of the pickers below it, by resource and record id. */
export const OptionNotesContext = createContext<Record<string, Record<number, string>>>({});
