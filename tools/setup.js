// Installs the dependencies if they are missing or older than the lockfile. Needs none itself.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changedAt('node_modules/.package-lock.json') < changedAt('package-lock.json')) {
  // No dependency needs its install script, and ours would build the site a second time.
  // The last two undo what a global install of Madi hands down.
  execSync('npm ci --include=dev --ignore-scripts --global=false --prefix .', { stdio: 'inherit' });
}
