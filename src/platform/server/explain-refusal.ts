import { AppError, conflict } from '@platform/domain/errors';
import type { BaseContext } from './context';
import { translator } from './texts';

/** A refusal as one sentence, for a place that has no form to show its field errors beside. */
export function explainRefusal({ locale }: BaseContext, error: unknown): string {
  if (!(error instanceof AppError)) throw error;
  const [code = error.errorCode] = Object.values(error.details.errors ?? {});
  return translator(locale)(`errors.${code}`, { replace: error.details.params });
}

/** For work on many records at once: the refusal says which of them caused it. */
export const refusingAs = <Result>(ctx: BaseContext, name: string, work: Promise<Result>): Promise<Result> =>
  work.catch((error: unknown) => {
    if (error instanceof AppError && error.status === 403) throw error;
    throw conflict('one_record_refused', { name, cause: explainRefusal(ctx, error) });
  });
