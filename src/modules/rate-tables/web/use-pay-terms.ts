import type { UseQueryResult } from '@tanstack/react-query';
import type { Day } from '@platform/domain/dates';
import type { ApiError } from '@platform/web/providers/api-error';
import { useApiQuery } from '@platform/web/providers/use-api';
import type { PayTerms } from '../domain/terms';

export type TermsToday = PayTerms & { today: Day };

/** With these, a page runs the very arithmetic that the server does. */
export const usePayTerms = (): UseQueryResult<TermsToday, ApiError> => useApiQuery('/api/payrolls/terms');
