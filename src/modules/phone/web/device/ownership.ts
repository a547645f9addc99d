import type { i18n } from 'i18next';
import { storedToken } from '@platform/web/providers/cookies';
import { callerFor, type Call } from './device-api';
import { currentSubscription, startPush, stopPush } from './push';
import { readDevice, setOwner, type Owner } from './storage';

export function sessionCaller(owner: Owner): Call | undefined {
  const token = storedToken();
  return token ? callerFor(owner, token) : undefined;
}

async function eraseDevice(previous: Owner): Promise<void> {
  await setOwner(null);
  await stopPush(sessionCaller(previous));
  const registration = await navigator.serviceWorker.ready;
  // Safari has no notifications outside the installed app.
  if ('getNotifications' in registration)
    for (const notification of await registration.getNotifications()) notification.close();
}

/** The device becomes this account's, and keeps nothing of another's. */
export async function claimDevice(owner: Owner): Promise<void> {
  const previous = (await readDevice())?.owner;
  if (previous && previous.id !== owner.id) await eraseDevice(previous);
  await setOwner(owner);
}

export async function renewPush(owner: Owner): Promise<void> {
  const call = sessionCaller(owner);
  if (call && (await currentSubscription())) await startPush(call);
}

/** Returns false if the person would rather stay, to save what is not sent yet. */
export async function leaveDevice({ t }: i18n): Promise<boolean> {
  // A broken database must not keep anyone logged in.
  const device = await readDevice().catch(() => null);
  if (!device) return true;
  const count = device.expenses.length;
  if (count > 0 && !window.confirm(t('phone.eraseUnsent', { count }))) return false;
  await eraseDevice(device.owner);
  return true;
}
