import { postJson, type Call } from './device-api';

/** Safari has it only in the installed app. */
export const canPush = (): boolean => 'PushManager' in globalThis;

export async function currentSubscription(): Promise<PushSubscription | null> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return (await registration?.pushManager.getSubscription()) ?? null;
}

const usesKey = ({ options }: PushSubscription, publicKey: string): boolean =>
  String.fromCharCode(...new Uint8Array(options.applicationServerKey ?? new ArrayBuffer())) ===
  atob(publicKey.replaceAll('-', '+').replaceAll('_', '/'));

async function answerOf<Body>(calling: Promise<Response>): Promise<Body> {
  const response = await calling;
  const body = (await response.json()) as Body;
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}`, { cause: body });
  return body;
}

/** Also renews: a change of password or of the server's key makes the server forget every device. */
export async function startPush(call: Call): Promise<void> {
  const { publicKey } = await answerOf<{ publicKey: string }>(call('/api/push/key'));
  const old = await currentSubscription();
  if (old && !usesKey(old, publicKey)) await old.unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const subscription = await pushManager.subscribe({
    userVisibleOnly: true,
    applicationServerKey: publicKey,
  });
  const { endpoint, keys } = subscription.toJSON();
  await answerOf(call('/api/push/subscribe', postJson({ endpoint, keys })));
}

const UNSUBSCRIBE_TIMEOUT_MS = 3_000;

/** Either half is enough, so neither's failure stops the other, or a logout. */
export async function stopPush(call?: Call): Promise<void> {
  const subscription = await currentSubscription();
  if (!subscription) return;
  const signal = AbortSignal.timeout(UNSUBSCRIBE_TIMEOUT_MS);
  await Promise.allSettled([
    subscription.unsubscribe(),
    call?.('/api/push/unsubscribe', { ...postJson({ endpoint: subscription.endpoint }), signal }),
  ]);
}
