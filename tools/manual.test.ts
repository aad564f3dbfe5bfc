/** The manual stands by itself: all that it points to is in the repository. */
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const pagesIn = (folder) =>
  readdirSync(folder)
    .filter((name) => name.endsWith('.md'))
    .map((name) => join(folder, name));
const read = (path) => readFileSync(path, 'utf8');
const all = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

const anchorsOf = (page) =>
  all(read(page), /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, '')
      .replaceAll(' ', '-'),
  );

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split('#');
  const target = file ? join(dirname(page), file) : page;
  if (target.startsWith('..') || !existsSync(target)) return false;
  return !anchor || anchorsOf(target).includes(anchor);
}

const { scripts } = JSON.parse(read('package.json'));

test.each([...pagesIn('.'), ...pagesIn('docs')])('what %s names is there', (page) => {
  const text = read(page);
  expect([
    ...all(text, /\]\((?!https?:)([^)]+)\)/g).filter((link) => !leadsSomewhere(page, link)),
    ...all(text, /[` ]((?:\.\.|app|src|wasm|tools|e2e)\/[\w./-]*)[` ]/g).filter(
      (path) => path.startsWith('..') || !existsSync(path),
    ),
    ...all(text, /npm run ([\w:]+)/g).filter((name) => !scripts[name]),
  ]).toEqual([]);
});

test('the README lists every page', () => {
  const listed = all(read('README.md'), /\]\((docs\/[\w-]+\.md)\)/g).map((link) => join(link));
  expect(pagesIn('docs').filter((page) => !listed.includes(page))).toEqual([]);
});

test('the manual says how to rebuild everything in public/', () => {
  const [, section] = /## Rebuilding(.*?)\n## /s.exec(read('docs/development.md'));
  expect(readdirSync('public').filter((name) => !section.includes(`\`${name}`))).toEqual([]);
});
