/** Installs Madi outside the checkout, as its users do. */
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { test } from './command';
import { doMainJob } from './mainJob';

let folder: string;

test.beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'madi-package-'));
});
test.afterEach(() => rmSync(folder, { recursive: true }));

// Without the settings and programs that `npm run` hands down from the checkout.
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith('npm_'))),
  PATH: process.env.PATH.split(':')
    .filter((place) => !place.includes('node_modules'))
    .join(':'),
};
const npm = (...words) => execFileSync('npm', words, { cwd: folder, env, encoding: 'utf8' });

/** A repository of the files as they are now, committed or not. */
function commitWorkTree() {
  const repository = join(folder, 'madi.git');
  const settings = ['-c', 'user.name=Madi', '-c', 'user.email=madi@localhost'];
  const git = (...words) =>
    execFileSync('git', [...settings, '--git-dir', repository, '--work-tree', '.', ...words]);
  execFileSync('git', ['init', '--quiet', '--bare', repository]);
  git('add', '--all');
  git('commit', '--quiet', '--message', 'Test');
  return repository;
}

const SOURCES = {
  'the packed tarball': () => join(folder, npm('pack', '--silent', process.cwd()).trim()),
  'a git URL': () => `git+${pathToFileURL(commitWorkTree())}`,
};

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, madi runs the main job`, async ({ page, serve }) => {
    npm('install', '--global', '--no-audit', '--prefix', folder, source());
    const installed = readdirSync(join(folder, 'lib/node_modules/madi'));
    expect(installed).toEqual(expect.arrayContaining(['LICENSE', 'NOTICES.md']));
    expect(installed).not.toContain('node_modules');

    const { url } = await serve(join(folder, 'bin/madi'));
    await doMainJob(page, url.href);
  });
}
