import { fileURLToPath } from 'node:url';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

const source = (folder: string): string => fileURLToPath(new URL(`src/${folder}`, import.meta.url));

/** Commands that run under Vitest, and are no part of `npm test`. */
const FILES_BY_MODE: Record<string, string> = {
  year: 'tests/year/*.test.ts',
  fixture: 'tests/fixtures/make-fixture.ts',
};

export default defineConfig(({ mode }) => ({
  plugins: [react()],
  resolve: {
    alias: {
      '@app': source('app'),
      '@modules': source('modules'),
      '@platform': source('platform'),
      '@support': source('../tests/support'),
    },
  },
  test: {
    include: [FILES_BY_MODE[mode] ?? 'tests/{app,modules,platform}/**/*.test.ts'],
    setupFiles: 'src/app/server-modules.ts',
    // Loading the server takes longer than most files' tests, and each test makes its own database.
    isolate: false,
    maxWorkers: 2,
    testTimeout: 60_000,
    hookTimeout: 120_000,
    reporters: ['default', './tests/support/forbid-skips.ts'],
  },
}));
