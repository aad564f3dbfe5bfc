/** The normalizers of tokenizer.json, as the Rust `tokenizers` runs them, with spans kept. */
import { toByteLetters } from '../bytes';
import { compilePattern, type NormalizerConfig } from './file';
import { precompiled } from './precompiled';
import { prepend, respell, rewrite, type Traced } from './traced';

export type Normalize = (text: Traced) => Traced;

const replacing =
  (pattern: RegExp, replace: (match: string) => string): Normalize =>
  (text) =>
    rewrite(text, pattern, replace);

const removing = (pattern: RegExp) => replacing(pattern, () => '');

const inOrder =
  (steps: readonly (Normalize | false)[]): Normalize =>
  (text) =>
    steps.reduce((result, step) => (step ? step(result) : result), text);

// Each class has the look-alikes that NFKC turns into it: ㅋㅠ becomes 큐.
const INITIAL = '[\\u1100-\\u1112\\u3131-\\u314e\\u3260-\\u326d\\uffa1-\\uffbe]';
const VOWEL = '[\\u1161-\\u1175\\u314f-\\u3163\\uffc2-\\uffdc]';
const FINAL =
  '[\\u11a8-\\u11c2\\u3133\\u3135\\u3136\\u313a-\\u313f\\uffa3\\uffa5\\uffa6\\uffaa-\\uffaf]';

/** The least stretch that Unicode normalisation can treat on its own. */
const CLUSTER = new RegExp(
  `(?:${INITIAL}${VOWEL}${FINAL}?|[가-힣\\u326e-\\u327e]${FINAL}|.)[\\p{M}\\uff9e\\uff9f]*`,
  'gsu',
);

const unicodeForm =
  (form: string): Normalize =>
  (traced) =>
    traced.text.normalize(form) === traced.text
      ? traced
      : rewrite(traced, CLUSTER, (cluster) => cluster.normalize(form));

// Letter by letter, so that a final Σ becomes σ as it does in Rust.
const lowercase = replacing(/\p{Changes_When_Lowercased}/gu, (letter) => letter.toLowerCase());

export const spellInBytes: Normalize = (text) => respell(text, toByteLetters);

const HANJA =
  /[\u3400-\u4dbf\u4e00-\u9fff\uf900-\ufaff\u{20000}-\u{2a6df}\u{2a700}-\u{2b81f}\u{2b920}-\u{2ceaf}\u{2f800}-\u{2fa1f}]/gu;

export function createNormalizer(config: NormalizerConfig): Normalize {
  switch (config.type) {
    case 'Sequence':
      return inOrder(config.normalizers.map(createNormalizer));
    case 'NFC':
    case 'NFD':
    case 'NFKC':
    case 'NFKD':
      return unicodeForm(config.type);
    case 'Lowercase':
      return lowercase;
    case 'StripAccents':
      return removing(/\p{M}/gu);
    case 'ByteLevel':
      return spellInBytes;
    case 'Replace':
      return replacing(compilePattern(config.pattern), () => config.content);
    case 'Prepend':
      return (text) => prepend(text, config.prepend);
    case 'Strip':
      return inOrder([
        config.strip_left && removing(/^\p{White_Space}+/u),
        config.strip_right && removing(/(?<!\p{White_Space})\p{White_Space}+$/u),
      ]);
    case 'Precompiled':
      // Conversions of Marian models leave the map out; theirs was SentencePiece's NFKC.
      return config.precompiled_charsmap
        ? precompiled(config.precompiled_charsmap)
        : unicodeForm('NFKC');
    case 'Nmt':
      return inOrder([
        removing(/(?![\0\t\n\f\r\x80-\x8e\x90-\x9e])\p{Cc}/gu),
        replacing(/[\t\n\f\r\u1680\u200b-\u200f\u2028\u2029\u2581\ufeff\ufffd]/g, () => ' '),
      ]);
    case 'BertNormalizer':
      return inOrder([
        config.clean_text && removing(/(?![\t\n\r])[\p{Cc}\p{Cf}\p{Co}\ufffd]/gu),
        config.clean_text && replacing(/(?! )\p{White_Space}/gu, () => ' '),
        config.handle_chinese_chars && replacing(HANJA, (character) => ` ${character} `),
        (config.strip_accents ?? config.lowercase) &&
          inOrder([unicodeForm('NFD'), removing(/\p{Mn}/gu)]),
        config.lowercase && lowercase,
      ]);
  }
}
