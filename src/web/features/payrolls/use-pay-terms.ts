import type { UseQueryResult } from '@tanstack/react-query';
import type { Day } from '@domain/dates';
import type { PayTerms } from '@domain/payroll/terms';
import type { ApiError } from '@web/providers/api-error';
import { useApiQuery } from '@web/providers/use-api';

export type TermsToday = PayTerms & { today: Day };

/** With these, a page runs the very arithmetic that the server does. */
export const usePayTerms = (): UseQueryResult<TermsToday, ApiError> => useApiQuery('/api/payrolls/terms');
