import type { BaseContext } from '@platform/server/context';
import type { Check } from '@platform/server/module';
import { translator } from '@platform/server/texts';
import type { ChainReport } from '../domain/records';
import { verifyChains } from './verify-chain';

const describeFaults = ({ faults }: ChainReport): string[] =>
  faults.map(
    ({ environment, issuerTaxId, position, fault }) =>
      `${environment} chain of ${issuerTaxId}, record ${position}: ${translator('gb')(`verifactu.faults.${fault}`)}`,
  );

/** `tramoia verify-chain`: the lines to print, and whether every chain is sound. */
export async function verifyChainCommand(ctx: BaseContext): Promise<{ lines: string[]; succeeded: boolean }> {
  const report = await verifyChains(ctx);
  const faults = describeFaults(report);
  return {
    lines: [...faults, `VERI*FACTU records checked: ${report.records}. Faults: ${faults.length}.`],
    succeeded: faults.length === 0,
  };
}

export const chainCheck: Check = {
  name: 'VERI*FACTU chain',
  run: async (ctx) => ({ faults: describeFaults(await verifyChains(ctx)) }),
};
