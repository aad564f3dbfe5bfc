import react from '@vitejs/plugin-react';
import { defaultClientConditions } from 'vite';
import { defineConfig } from 'vitest/config';
import { assetManifest } from './tools/build/assetManifest.ts';
import { licenses, notePackages } from './tools/build/licenses.ts';
import { offline } from './tools/build/offline.ts';

export default defineConfig({
  base: './',
  plugins: [react(), assetManifest(), offline(), licenses()],
  // Keeps onnxruntime's unpacked WASM out of the build; `public/runtime/` has it packed.
  resolve: { conditions: ['onnxruntime-web-use-extern-wasm', ...defaultClientConditions] },
  worker: { format: 'es', plugins: () => [assetManifest(), notePackages()] },
  // One style sheet, since Vite never retries a lazy one that failed to load.
  build: { target: 'es2022', assetsInlineLimit: 0, cssCodeSplit: false },
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['{src,app}/**/*.test.ts', 'tools/*.test.ts', 'tools/command/*.test.ts'],
        },
      },
      {
        extends: true,
        test: {
          name: 'reference',
          include: ['tools/reference/**/*.test.ts'],
          testTimeout: 1_200_000,
          hookTimeout: 1_200_000,
        },
      },
    ],
  },
});
