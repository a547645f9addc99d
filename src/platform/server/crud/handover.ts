import { invalid } from '@platform/domain/errors';
import { linksIn, type AnyValues } from '@platform/domain/fields';
import type { Resource } from '@platform/domain/resource';

/**
 * Refuses to give a personal paper to someone else once it is signed, or while it keeps a file of its former
 * holder's. `holder` is the field that says whose it is.
 */
export function checkHandover(
  { fields }: Resource,
  holder: string,
  next: AnyValues,
  previous: AnyValues | undefined,
  { isSigned = false } = {},
): void {
  if (!previous || next[holder] === previous[holder]) return;
  if (isSigned) throw invalid({ [holder]: 'signed_by_another' });
  const filesIn = (values: AnyValues): number[] =>
    linksIn(fields, values).flatMap(({ field, id }) => (field.kind === 'file' ? id : []));
  if (filesIn(next).some((id) => filesIn(previous).includes(id)))
    throw invalid({ [holder]: 'files_of_another' });
}
