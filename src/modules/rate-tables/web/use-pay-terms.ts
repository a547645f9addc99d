import { useCustom, type HttpError } from '@refinedev/core';
import type { UseQueryResult } from '@tanstack/react-query';
import type { Day } from '@platform/domain/dates';
import type { PayTerms } from '../domain/terms';

export type TermsToday = PayTerms & { today: Day };

/** With these, a page runs the very arithmetic that the server does. */
export const usePayTerms = (): UseQueryResult<{ data: TermsToday }, HttpError> =>
  useCustom<TermsToday>({ url: '/api/payrolls/terms', method: 'get' }).query;
