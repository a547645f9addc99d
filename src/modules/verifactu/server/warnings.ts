import { loadCredentials } from '@modules/certificate/server';
import { sum } from '@platform/domain/numbers';
import type { Warning } from '@platform/domain/resource';
import { isAdmin, isGranted } from '@platform/domain/roles';
import type { Task } from '@platform/domain/task';
import type { Context } from '@platform/server/context';
import { loadSettings } from '@platform/server/settings/settings';
import { verifactu } from '../domain/settings';
import { summariseChains } from './read-records';
import { isLive } from './send-records';

/** Orden HAC/1177/2024, arts. 7.j and 16.4: those who invoice must be told of what has not gone, and of a broken chain. */
export async function verifactuWarnings(ctx: Context): Promise<Warning[]> {
  if (!isGranted(ctx.actor.role)) return [];
  const settings = await loadSettings(ctx, verifactu);
  const chains = (await summariseChains(ctx)).filter((chain) => isLive(chain, settings));
  if (chains.length === 0) return [];
  const credentials = await loadCredentials(ctx);
  const canSend = credentials && !credentials.expired;
  const counts = {
    verifactu_no_certificate: canSend ? 0 : sum(chains.map((chain) => chain.pending)),
    verifactu_undelivered: canSend ? sum(chains.map((chain) => (chain.lastError ? chain.pending : 0))) : 0,
    verifactu_to_amend: sum(chains.map((chain) => chain.toAmend)),
    verifactu_chain_fault: chains.find((chain) => chain.faultAt)?.faultAt ?? 0,
  };
  const path = isAdmin(ctx.actor.role) ? `/admin/${verifactu.name}` : undefined;
  return Object.entries(counts).flatMap(([code, number]) =>
    number > 0 ? { code, params: { number }, path } : [],
  );
}

/** The same on the homepage, for those who can mend it. */
export async function verifactuTasks(ctx: Context): Promise<Task[]> {
  return (await verifactuWarnings(ctx)).flatMap(({ code, params = {}, path }) =>
    path ? { name: code, count: 1, urgency: 'now', path, text: { key: `warnings.${code}`, params } } : [],
  );
}
