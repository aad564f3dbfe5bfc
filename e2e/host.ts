import { test as base } from '@playwright/test';
import { startHost } from '../tools/staticHost';

export const { MADI_DIST = 'dist' } = process.env;

/** `host` serves the built site to one test, which may watch or break what it sends. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  host: async ({}, use) => {
    const host = await startHost(MADI_DIST);
    await use(host);
    host.close();
  },
});
