/** Draws the PNG icons from `public/icon.svg`, with the margin that a launcher may crop. */
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser';

const browser = await chromium.launch({ executablePath: findBrowser() });
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 6.25%; background: #23262b } svg { display: block }</style>
    ${readFileSync('public/icon.svg', 'utf8')}`);
  await page.screenshot({ path: `public/icon-${size}.png` });
}
await browser.close();
