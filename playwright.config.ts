import { defineConfig } from '@playwright/test';
import { findChromium } from './tests/support/find-chromium';

export default defineConfig({
  testDir: 'tests',
  testMatch: '*.spec.ts',
  // One more than CI has cores: a test spends a third of its time waiting.
  workers: 3,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: [['list'], ['./tests/support/forbid-skips.ts']],
  use: {
    locale: 'en-GB',
    timezoneId: 'Europe/Madrid',
    viewport: { width: 1366, height: 900 },
    actionTimeout: 20_000,
    contextOptions: { reducedMotion: 'reduce' },
    // It would download the offline page in every test, and hide requests from `page.route`.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] },
  },
});
