/** The pre-tokenizers of tokenizer.json, as the Rust `tokenizers` runs them, with spans kept. */
import { compilePattern, type PreTokenizerConfig } from './file';
import { spellInBytes } from './normalizers';
import { type Behavior, prepend, rewrite, split, startOf, type Traced } from './traced';
import { splitByScript } from './unicodeScripts';

/** Hands on each word as it is found, since holding all of a long text's costs more than cutting. */
export type PreTokenize = (text: Traced, take: (word: Traced) => void) => void;

export const whole: PreTokenize = (text, take) => take(text);

const SPACES = /\p{White_Space}+/gu;
const PUNCTUATION = /[\p{P}$+<=>^`|~]/gu;
const WORD = String.raw`\p{Alphabetic}\p{M}\p{Nd}\p{Pc}\p{Join_Control}`;
const WORDS_AND_SYMBOLS = new RegExp(`[${WORD}]+|[^${WORD}\\p{White_Space}]+`, 'gu');
const GPT2_WORDS = compilePattern({
  Regex: String.raw`'s|'t|'re|'ve|'m|'ll|'d| ?\p{L}+| ?\p{N}+| ?[^\s\p{L}\p{N}]+|\s+(?!\S)|\s+`,
});

const splitting =
  (pattern: RegExp, behavior: Behavior, invert = false): PreTokenize =>
  (text, take) =>
    split(text, pattern, behavior, invert, take);

const inOrder = (steps: readonly PreTokenize[]): PreTokenize =>
  steps.reduce((first, next) => (text, take) => first(text, (word) => next(word, take)), whole);

const beginWith = (prefix: string, traced: Traced) =>
  traced.text.startsWith(prefix) ? traced : prepend(traced, prefix);

function metaspace(config: PreTokenizerConfig & { type: 'Metaspace' }): PreTokenize {
  const { replacement } = config;
  const scheme = config.add_prefix_space === false ? 'never' : (config.prepend_scheme ?? 'always');
  const marker = compilePattern({ String: replacement });
  const cut = config.split === false ? whole : splitting(marker, 'MergedWithNext');
  return (text, take) => {
    const spaced = rewrite(text, / /g, () => replacement);
    const prepends = scheme === 'always' || (scheme === 'first' && startOf(text, 0) === 0);
    cut(prepends ? beginWith(replacement, spaced) : spaced, take);
  };
}

export function createPreTokenizer(config: PreTokenizerConfig): PreTokenize {
  switch (config.type) {
    case 'Sequence':
      return inOrder(config.pretokenizers.map(createPreTokenizer));
    case 'BertPreTokenizer':
      return inOrder([splitting(SPACES, 'Removed'), splitting(PUNCTUATION, 'Isolated')]);
    case 'Whitespace':
      return splitting(WORDS_AND_SYMBOLS, 'Removed', true);
    case 'WhitespaceSplit':
      return splitting(SPACES, 'Removed');
    case 'CharDelimiterSplit':
      return splitting(compilePattern({ String: config.delimiter }), 'Removed');
    case 'Digits':
      return splitting(/\p{N}/gu, config.individual_digits ? 'Isolated' : 'Contiguous');
    case 'FixedLength':
      return splitting(new RegExp(`.{1,${config.length}}`, 'gsu'), 'Isolated');
    case 'Punctuation':
      return splitting(PUNCTUATION, config.behavior ?? 'Isolated');
    case 'Split':
      return splitting(compilePattern(config.pattern), config.behavior, config.invert);
    case 'UnicodeScripts':
      return splitByScript;
    case 'Metaspace':
      return metaspace(config);
    case 'ByteLevel':
      return inOrder([
        (text, take) => take(config.add_prefix_space ? beginWith(' ', text) : text),
        config.use_regex === false ? whole : splitting(GPT2_WORDS, 'Isolated'),
        (word, take) => take(spellInBytes(word)),
      ]);
  }
}
