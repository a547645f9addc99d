export interface OpenSession {
  id: number;
  /** Such as "Firefox · Android"; empty for a client that names no known browser. */
  device: string;
  createdAt: string;
  expiresAt: string;
  current: boolean;
}

// In order: each browser also claims to be those after it, and Android claims to be Linux.
const BROWSERS = Object.entries({
  Edge: /\bEdg(e|A|iOS)?\//,
  Opera: /\bOPR\//,
  'Samsung Internet': /\bSamsungBrowser\//,
  Firefox: /\b(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /\bSafari\//,
});
const SYSTEMS = Object.entries({
  iPhone: /\biPhone\b/,
  iPad: /\biPad\b/,
  Android: /\bAndroid\b/,
  Windows: /\bWindows\b/,
  ChromeOS: /\bCrOS\b/,
  macOS: /\bMacintosh\b/,
  Linux: /\bLinux\b/,
});

/** Enough to recognise one's own devices. */
export const describeDevice = (userAgent: string | null): string =>
  [BROWSERS, SYSTEMS]
    .flatMap((known) => known.find(([, pattern]) => pattern.test(userAgent ?? ''))?.[0] ?? [])
    .join(' · ');
