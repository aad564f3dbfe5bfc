// Builds the package when npm packs it, or installs it from git. Needs no dependency itself.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

// To stderr, which leaves stdout to the answer of `npm pack`.
const run = (command) => execSync(command, { stdio: ['ignore', 2, 2] });

/**
 * On `npm install --global <git URL>`, npm prepares its temporary clone with `--global` too. That
 * puts a link to the clone where the package is about to be unpacked, and then deletes the clone.
 */
function undoGlobalLink() {
  const target = join(execSync('npm root --global', { encoding: 'utf8' }).trim(), 'madi');
  if (!existsSync(target) || realpathSync(target) !== process.cwd()) return;
  unlinkSync(target);
  mkdirSync(target);
}

if (!existsSync('node_modules/vite')) run('node tools/setup.js');
run('npm run build');
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global === 'true') undoGlobalLink();
