import { useCustom } from '@refinedev/core';
import type { Progress } from '../domain/quiz';

/** Looks up where the account stands in a course; undefined for one that it has never tried. */
export function useProgress(): (academyId: number) => Progress | undefined {
  const data = useCustom<Progress[]>({ url: '/api/academy/progress', method: 'get' }).query.data?.data;
  return (academyId) => data?.find((progress) => progress.academyId === academyId);
}
