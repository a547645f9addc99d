import type { ErrorBody } from '@platform/domain/errors';
import type { Kept } from '../../domain/kept';
import { callerFor, type Call } from './device-api';
import {
  noteProblem,
  readDevice,
  removeExpense,
  saveKept,
  saveReceipt,
  type Device,
  type Expense,
  type Owner,
} from './storage';

export interface Outcome {
  state: 'done' | 'unreachable' | 'needsLogin';
  sent: number;
}

/** The name under which a browser wakes the service worker when the signal returns. */
export const SYNC_TAG = 'expenses';

/** An expired session, a slow request or a quota: the same expense may pass later. */
const PASSING_STATUSES = [401, 408, 429];

export const isWaiting = ({ problem }: Expense): boolean => !problem?.isRefusal;

/** The expense leaves the device only once the server has said that it holds it. */
async function sendExpense(call: Call, owner: Owner, { key, values, photo }: Expense): Promise<boolean> {
  const body = new FormData();
  for (const [name, value] of Object.entries(values)) if (value) body.append(name, String(value));
  body.append('file', photo);
  const response = await call('/api/phone/expenses', {
    method: 'POST',
    headers: { 'idempotency-key': key },
    body,
  });
  if (response.status === 201) {
    await removeExpense(owner, key);
    return true;
  }
  // A proxy's refusal is no JSON.
  const answer = (await response.json().catch(() => ({}))) as Partial<ErrorBody>;
  const isRefusal = response.status < 500 && !PASSING_STATUSES.includes(response.status);
  await noteProblem(owner, key, { ...answer, isRefusal });
  return false;
}

async function fetchNewReceipts(call: Call, { owner, receipts }: Device, kept: Kept): Promise<void> {
  for (const { id, receiptId } of kept.registrations) {
    if (!receiptId || receipts.has(receiptId)) continue;
    const response = await call(`/api/registrations/${id}/files/${receiptId}`);
    if (response.ok) await saveReceipt(owner, receiptId, await response.blob());
  }
}

async function exchange(token: string | undefined, onSent: () => void): Promise<Outcome['state']> {
  const device = await readDevice();
  if (!device || !token) return 'needsLogin';
  const { owner } = device;
  const call = callerFor(owner, token);
  const response = await call('/api/phone/kept');
  if (!response.ok) return response.status < 500 ? 'needsLogin' : 'unreachable';
  const kept = (await response.json()) as Kept;
  // One person's expense must never be claimed with another's session.
  if (kept.userId !== owner.id) return 'needsLogin';
  await saveKept(owner, kept);
  for (const expense of device.expenses.filter(isWaiting))
    if (await sendExpense(call, owner, expense)) onSent();
  await fetchNewReceipts(call, device, kept);
  return 'done';
}

/** Brings what is kept up to date and sends what waits. Tabs and the service worker take turns. */
export async function synchronise(token: string | undefined): Promise<Outcome> {
  let sent = 0;
  const state = await navigator.locks
    .request('synchronise', () => exchange(token, () => (sent += 1)))
    .catch(() => 'unreachable' as const);
  return { state, sent };
}
