import { defineConfig } from '@playwright/test';
import { findBrowser } from './tools/browser';
import { BASE } from './tools/staticHost';

// MADI_URL points the tests at a site that is already running, such as `npm run dev`.
const { MADI_URL, MADI_DIST = 'dist', MADI_PORT = '4280' } = process.env;

export default defineConfig({
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  // A test that passes only on its second try is listed as flaky, and should be mended.
  retries: process.env.CI ? 2 : 0,
  reporter: 'list',
  use: {
    baseURL: MADI_URL ?? `http://localhost:${MADI_PORT}${BASE}`,
    locale: 'en-US',
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    launchOptions: { executablePath: findBrowser(), args: ['--disable-gpu'] },
  },
  projects: [
    { name: 'e2e', testDir: 'e2e', testIgnore: ['firefox.spec.ts', 'package.spec.ts'] },
    { name: 'firefox', testDir: 'e2e', testMatch: 'firefox.spec.ts' },
    { name: 'package', testDir: 'e2e', testMatch: 'package.spec.ts', timeout: 900_000 },
    { name: 'reference', testDir: 'tools/reference', testMatch: '*.spec.ts', timeout: 1_200_000 },
  ],
  globalSetup: MADI_URL ? undefined : './e2e/setup.ts',
  metadata: { site: MADI_DIST, port: Number(MADI_PORT) },
});
