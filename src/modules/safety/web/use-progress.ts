import { useApiQuery } from '@platform/web/providers/use-api';
import type { Progress } from '../domain/quiz';

/** Looks up where the account stands in a course; undefined for one that it has never tried. */
export function useProgress(): (academyId: number) => Progress | undefined {
  const { data } = useApiQuery<Progress[]>('/api/academy/progress');
  return (academyId) => data?.find((progress) => progress.academyId === academyId);
}
