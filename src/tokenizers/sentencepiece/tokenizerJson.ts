/** A SentencePiece model as a `tokenizer.json` for Hugging Face's `tokenizers`. */
import { base64 } from '@scure/base';
import { PieceType, type SentencePieceModel, SPACE_MARK } from './model';
import { unigramScore } from './vocabulary';

const replace = (pattern: { Regex: string } | { String: string }, content: string) => ({
  type: 'Replace',
  pattern,
  content,
});

const split = (pattern: { Regex: string } | { String: string }, behavior: string) => ({
  type: 'Split',
  pattern,
  behavior,
  invert: false,
});

const markOf = ({ normalizer_spec }: SentencePieceModel) =>
  normalizer_spec.escape_whitespaces ? SPACE_MARK : ' ';

export const piecesOfType = ({ pieces }: SentencePieceModel, wanted: PieceType): string[] =>
  pieces.filter(({ type }) => type === wanted).map(({ piece }) => piece);

function normalizerOf(model: SentencePieceModel) {
  const { precompiled_charsmap, add_dummy_prefix, remove_extra_whitespaces } =
    model.normalizer_spec;
  const mark = markOf(model);
  const steps: object[] = [];
  if (precompiled_charsmap.length > 0) {
    steps.push({ type: 'Precompiled', precompiled_charsmap: base64.encode(precompiled_charsmap) });
  }
  if (remove_extra_whitespaces) {
    steps.push(replace({ Regex: ' {2,}' }, ' '), replace({ Regex: `\\A |[ ${mark}]+\\z` }, ''));
  }
  steps.push(replace({ String: ' ' }, mark));
  if (add_dummy_prefix) {
    steps.push(
      model.trainer_spec.treat_whitespace_as_suffix
        ? replace({ Regex: '(?!\\A)\\z' }, mark)
        : { type: 'Prepend', prepend: mark },
    );
  }
  return { type: 'Sequence', normalizers: steps };
}

/**
 * User-defined symbols are split off after normalizing. As added tokens they would be split off
 * before, and the text after each would get a `▁` that SentencePiece does not give it.
 */
function preTokenizerOf(model: SentencePieceModel) {
  const { model_type } = model.trainer_spec;
  if (model_type === 'word') return split({ String: SPACE_MARK }, 'MergedWithNext');
  const symbols = piecesOfType(model, PieceType.USER_DEFINED);
  if (model_type === 'unigram' || symbols.length === 0) return null;
  const literals = symbols
    .sort((a, b) => b.length - a.length)
    .map((symbol) => symbol.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return split({ Regex: literals.join('|') }, 'Isolated');
}

/** SentencePiece merges any two neighbours that spell a piece, so every such pair is listed. */
function mergesOf({ pieces }: SentencePieceModel): [string, string][] {
  const normal = pieces.filter(({ type }) => type === PieceType.NORMAL);
  const known = new Set(normal.map(({ piece }) => piece));
  return normal
    .sort((a, b) => b.score - a.score)
    .flatMap(({ piece }) =>
      Array.from({ length: piece.length }, (_, index): [string, string] => {
        const at = piece.length - index;
        return [piece.slice(0, at), piece.slice(at)];
      }).filter((pair) => pair.every((half) => known.has(half))),
    );
}

function modelOf(model: SentencePieceModel) {
  const { pieces, trainer_spec } = model;
  const { model_type, byte_fallback } = trainer_spec;
  const unknownId = pieces.findIndex(({ type }) => type === PieceType.UNKNOWN);
  if (model_type === 'unigram') {
    const vocab = pieces.map((entry) => [entry.piece, unigramScore(entry)]);
    return { type: 'Unigram', unk_id: unknownId < 0 ? null : unknownId, byte_fallback, vocab };
  }
  const vocab = Object.fromEntries(pieces.map(({ piece }, id) => [piece, id]));
  const unk_token = pieces[unknownId]?.piece ?? null;
  if (model_type === 'word') return { type: 'WordLevel', unk_token, vocab };
  return {
    type: 'BPE',
    unk_token,
    fuse_unk: true,
    byte_fallback,
    // This is what makes one token of a user-defined symbol, which no merges lead to.
    ignore_merges: pieces.some(({ type }) => type === PieceType.USER_DEFINED),
    vocab,
    merges: model_type === 'bpe' ? mergesOf(model) : [],
  };
}

function decoderOf(model: SentencePieceModel) {
  const { trainer_spec, normalizer_spec } = model;
  const decoders: object[] = [replace({ String: SPACE_MARK }, ' ')];
  if (trainer_spec.byte_fallback) decoders.push({ type: 'ByteFallback' });
  decoders.push({ type: 'Fuse' });
  if (normalizer_spec.add_dummy_prefix && !trainer_spec.treat_whitespace_as_suffix) {
    decoders.push({ type: 'Strip', content: ' ', start: 1, stop: 0 });
  }
  return { type: 'Sequence', decoders };
}

export function writeTokenizerJson(model: SentencePieceModel): string {
  const flags = {
    single_word: false,
    lstrip: false,
    rstrip: false,
    normalized: false,
    special: true,
  };
  return JSON.stringify({
    version: '1.0',
    truncation: null,
    padding: null,
    added_tokens: model.pieces.flatMap(({ piece, type }, id) =>
      type === PieceType.CONTROL || type === PieceType.UNKNOWN
        ? { id, content: piece, ...flags }
        : [],
    ),
    normalizer: normalizerOf(model),
    pre_tokenizer: preTokenizerOf(model),
    post_processor: null,
    decoder: decoderOf(model),
    model: modelOf(model),
  });
}
