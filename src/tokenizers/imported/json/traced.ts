/** Text that remembers where each of its UTF-16 units came from, however it is cut or rewritten. */
export interface Traced {
  readonly text: string;
  /** Where `text` begins in `spans`, or in the original text while nothing has been rewritten. */
  readonly at: number;
  readonly spans?: { readonly starts: readonly number[]; readonly ends: readonly number[] };
}

export const startOf = ({ at, spans }: Traced, index: number): number =>
  spans ? spans.starts[at + index] : at + index;

export const endOf = ({ at, spans }: Traced, index: number): number =>
  spans ? spans.ends[at + index] : at + index + 1;

export const slice = ({ text, at, spans }: Traced, from: number, to: number): Traced => ({
  text: text.slice(from, to),
  at: at + from,
  spans,
});

/** Replaces each match. What is put in spans all that it replaces; after an empty match, nothing. */
export function rewrite(
  source: Traced,
  pattern: RegExp,
  replace: (match: string) => string,
): Traced {
  const { text } = source;
  const starts: number[] = [];
  const ends: number[] = [];
  let copied = 0;
  const copyUpTo = (index: number) => {
    for (; copied < index; copied++) {
      starts.push(startOf(source, copied));
      ends.push(endOf(source, copied));
    }
  };
  let changed = false;
  const rewritten = text.replace(pattern, (match: string, ...rest: unknown[]) => {
    const replacement = replace(match);
    if (replacement === match) return match;
    changed = true;
    const index = rest.find((value) => typeof value === 'number') ?? 0;
    copyUpTo(index);
    copied += match.length;
    const before = index > 0 ? endOf(source, index - 1) : startOf(source, 0);
    const start = match ? startOf(source, index) : before;
    const end = match ? endOf(source, copied - 1) : before;
    for (let unit = 0; unit < replacement.length; unit++) {
      starts.push(start);
      ends.push(end);
    }
    return replacement;
  });
  if (!changed) return source;
  copyUpTo(text.length);
  return { text: rewritten, at: 0, spans: { starts, ends } };
}

/** Replaces every character, several times faster than `rewrite` could. */
export function respell(source: Traced, replace: (character: string) => string): Traced {
  const starts: number[] = [];
  const ends: number[] = [];
  let text = '';
  let at = 0;
  for (const character of source.text) {
    text += replace(character);
    while (starts.length < text.length) {
      starts.push(startOf(source, at));
      ends.push(endOf(source, at + character.length - 1));
    }
    at += character.length;
  }
  return { text, at: 0, spans: { starts, ends } };
}

export const prepend = (source: Traced, prefix: string): Traced =>
  source.text ? rewrite(source, /^/, () => prefix) : source;

/** What becomes of a delimiter, under the names that tokenizer.json uses. */
export const BEHAVIORS = [
  'Removed',
  'Isolated',
  'MergedWithPrevious',
  'MergedWithNext',
  'Contiguous',
] as const;

export type Behavior = (typeof BEHAVIORS)[number];

const JOINS: Record<Behavior, (leftIsDelimiter: boolean, rightIsDelimiter: boolean) => boolean> = {
  Removed: () => false,
  Isolated: () => false,
  MergedWithPrevious: (left, right) => !left && right,
  MergedWithNext: (left, right) => left && !right,
  Contiguous: (left, right) => left === right,
};

/** Cuts at each match, or with `invert` at each stretch between matches. */
export function split(
  source: Traced,
  pattern: RegExp,
  behavior: Behavior,
  invert: boolean,
  take: (part: Traced) => void,
): void {
  let [from, to, isDelimiter] = [0, 0, false];
  const finish = () => {
    if (from < to && !(isDelimiter && behavior === 'Removed')) take(slice(source, from, to));
    from = to;
  };
  const extendTo = (end: number, byDelimiter: boolean) => {
    if (end === to) return;
    if (!JOINS[behavior](isDelimiter, byDelimiter)) finish();
    to = end;
    isDelimiter = byDelimiter;
  };
  for (const match of source.text.matchAll(pattern)) {
    extendTo(match.index, invert);
    extendTo(match.index + match[0].length, !invert);
  }
  extendTo(source.text.length, invert);
  finish();
}
