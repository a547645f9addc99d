import type { BaseContext } from '@platform/server/context';
import { insertRow } from '@platform/server/crud/write-rows';
import { tours } from '../resource';

/** For dates that follow from something already checked, such as a quote that a customer accepts. */
export const insertTour = async (ctx: BaseContext, name: string, projectId: number): Promise<number> =>
  (await insertRow(ctx, tours, { name, projectId })).id;
