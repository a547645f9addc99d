import type { BaseContext } from '@platform/server/context';
import { translator } from '@platform/server/texts';
import { verifyChains } from './verify-chain';

/** `tramoia verify-chain`: the lines to print, and whether every chain is sound. */
export async function verifyChainCommand(ctx: BaseContext): Promise<{ lines: string[]; succeeded: boolean }> {
  const t = translator('gb');
  const { records, faults } = await verifyChains(ctx);
  const lines = faults.map(
    ({ environment, issuerTaxId, position, fault }) =>
      `${environment} chain of ${issuerTaxId}, record ${position}: ${t(`verifactu.faults.${fault}`)}`,
  );
  return {
    lines: [...lines, `VERI*FACTU records checked: ${records}. Faults: ${faults.length}.`],
    succeeded: faults.length === 0,
  };
}
