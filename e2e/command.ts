import { spawn } from 'node:child_process';
import { test as base } from '@playwright/test';

/** `serve(program, ...options)` starts a `madi` command on a free port, until the test ends. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  serve: async ({}, use) => {
    const started = [];
    await use(
      (program, ...options) =>
        new Promise((resolve, reject) => {
          const child = spawn(program, [...options, '--port', '0'], {
            stdio: ['ignore', 'pipe', 2],
          });
          started.push(child);
          child
            .on('error', reject)
            .on('exit', (code) => reject(new Error(`It ended with ${code}.`)));
          child.stdout.once('data', (said) =>
            resolve({ said: `${said}`, url: new URL(/http\S+/.exec(said)[0]) }),
          );
        }),
    );
    for (const child of started) child.kill();
  },
});
