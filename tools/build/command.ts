/** Writes the `madi` command as one file of plain JavaScript, so that the package depends on nothing. */
import { chmodSync } from 'node:fs';
import { build } from 'vite';

await build({
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: 'tools/command/madi.ts',
    outDir: 'bin',
    target: 'node20',
    license: { fileName: 'licenses.md' },
  },
});
chmodSync('bin/madi.js', 0o755);
