import type { Context } from '@platform/server/context';
import { defineEvent, emit } from '@platform/server/events';
import type { Contract } from './prepare-contract';

export const contractAnnulled = defineEvent<Contract>('contractAnnulled');

/** It has been written or removed. */
export const contractChanged = defineEvent<{ id: number }>('contractChanged');

export async function announceContract(ctx: Context, contract: Contract): Promise<Contract> {
  await emit(ctx, contractChanged, contract);
  return contract;
}
