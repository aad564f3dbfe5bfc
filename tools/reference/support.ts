/** What the comparisons with the real tools share. `npm run test:reference` sets the variables. */
import { execFileSync } from 'node:child_process';
import { join, resolve } from 'node:path';

export const PYTHON = process.env.MADI_PYTHON ?? resolve('.venv/bin/python');

function folder(variable: string): string {
  const path = process.env[variable];
  if (!path) throw new Error(`${variable} is not set. Run this through npm run test:reference.`);
  return path;
}

export const corpusFolder = (): string => folder('MADI_CORPUS');

/** Holds `kortok/` and `mecab-ko-dic/`. */
export const referenceFolder = (): string => folder('MADI_REFERENCE');

/** Runs `tools/reference/<name>.py` with JSON on its standard input, and reads JSON back. */
export function python<Result>(name: string, input: unknown): Result {
  const output = execFileSync(PYTHON, ['-m', `tools.reference.${name}`], {
    input: JSON.stringify(input),
    maxBuffer: 2 ** 30,
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  return JSON.parse(output.toString());
}

/** The non-empty lines of a corpus file such as `wikipedia-test`. Node has no xz, and Python has. */
export function corpusLines(name: string, from = corpusFolder()): string[] {
  const unpack = 'import lzma,sys; sys.stdout.buffer.write(lzma.open(sys.argv[1]).read())';
  const file = join(from, `${name}.txt.xz`);
  const text = execFileSync(PYTHON, ['-c', unpack, file], { maxBuffer: 2 ** 30 }).toString();
  return text.split('\n').filter(Boolean);
}

export const testLines = (): string[] =>
  ['wikipedia-test', 'reviews-test'].flatMap((name) => corpusLines(name));
