/** What a device is sent. It has no body, which could show an amount on a locked screen. */
export interface PushMessage {
  userId: number;
  title: string;
  /** With its language's prefix. */
  path: string;
}

/** Those of Chrome and its kin, Firefox, Safari and Edge. A leading dot admits any host under it. */
const PUSH_HOSTS = [
  'fcm.googleapis.com',
  'updates.push.services.mozilla.com',
  '.push.apple.com',
  '.notify.windows.com',
];

/** A browser names the address that the server will post to, so any other would let a member aim the server. */
export function isPushService(endpoint: string, furtherOrigins: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, protocol, host, username, password } = new URL(endpoint);
  if (username || password) return false;
  const isKnown = PUSH_HOSTS.some((known) => (known.startsWith('.') ? host.endsWith(known) : host === known));
  return (protocol === 'https:' && isKnown) || furtherOrigins.includes(origin);
}
