/** How a model's ids relate to text. */
export interface ModelVocabulary {
  /** The text as `encode` hands it to the tokenizer. */
  prepare(text: string): string;
  /** With `specialTokens`, as `tokenizer(text)` gives it in transformers. */
  encode(text: string, options: { specialTokens: boolean }): number[];
  /** As `tokenizer.decode(ids, skip_special_tokens=True)`. */
  decode(ids: readonly number[]): string;
  /** The UTF-8 that a token adds in the middle of a text, its space included. Maybe half a letter. */
  bytes(id: number): Uint8Array;
  /** The name of a special token, such as `</s>`. */
  special(id: number): string | undefined;
  /** Wraps a message as the user's turn. Only chat models have it. */
  chat?(message: string): number[];
}

/** Counts the forward passes of one caller. */
export interface Meter {
  modelCalls: number;
}

export interface LanguageModel {
  readonly vocabulary: ModelVocabulary;
  /** The most tokens that a prefix or a source may hold. */
  readonly contextLength: number;
  readonly isEncoderDecoder: boolean;
  /** The model's `generation_config.json` as written, or its fields from `config.json`. */
  readonly generationConfig: Readonly<Record<string, unknown>>;
  /**
   * Raw next-token logits for each of several prefixes of one length, run as one batch. `source` is
   * an encoder-decoder's input. A model keeps what it needs to extend earlier prefixes cheaply. The
   * rows may be views of one buffer.
   */
  next(
    prefixes: readonly (readonly number[])[],
    source?: readonly number[],
    meter?: Meter,
  ): Promise<Float32Array[]>;
  /** The natural log-probability of each token after the first, given those before it. */
  score(ids: readonly number[], source?: readonly number[]): Promise<Float64Array>;
  dispose(): Promise<void>;
}
