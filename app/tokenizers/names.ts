/** What the page says about a tokenizer, given its name. */
import { useCallback } from 'react';
import { isTiktoken, splitFlags } from '../../src/tokenizers/imported/names';
import { PAPER_VOCABULARIES } from '../../src/tokenizers/imported/paper';
import { parseStrategy } from '../../src/tokenizers/strategies';
import { type Translate, useT } from '../i18n/language';
import { heldEntry, useLibrary } from '../library/library';
import { localTitle } from '../library/localNames';
import { parseSource, type Source, shortName } from '../library/sources';
import { HUB_TOKENIZERS, STRATEGY_TITLES, TIKTOKEN_TITLES } from './catalogue';

export const paperVocabulary = (name: string) =>
  PAPER_VOCABULARIES.find((vocabulary) => vocabulary.name === name);

export const hubTokenizer = (name: string) => HUB_TOKENIZERS.find((listed) => listed.name === name);

/** Known without asking the host, which may be contacted only once the visitor has agreed. */
export const knownSize = (name: string): number | undefined =>
  (paperVocabulary(name) ?? hubTokenizer(name))?.bytes;

/** Where a name without flags can be downloaded, if anywhere. */
export function sourceOf(base: string): Source | undefined {
  const url = paperVocabulary(base)?.url;
  return url ? { name: base, host: new URL(url).host, url } : parseSource(base);
}

/** The title of a name without flags, unless the visitor has given it another. */
export function ownTitle(base: string, t: Translate): string {
  const strategy = parseStrategy(base)?.strategy;
  if (strategy) return t(STRATEGY_TITLES[strategy]);
  if (isTiktoken(base)) return TIKTOKEN_TITLES[base];
  const paper = paperVocabulary(base);
  if (!paper) return localTitle(base) ?? hubTokenizer(base)?.title ?? shortName(base);
  const kind = `${t(STRATEGY_TITLES[paper.strategy])} ${paper.size.toUpperCase()}`;
  return t(`${kind} (논문)`, `${kind} (paper)`);
}

export function useTokenizerTitle(): (name: string) => string {
  const t = useT();
  const library = useLibrary();
  return useCallback(
    (name) => {
      const { base } = splitFlags(name);
      const given = heldEntry('tokenizer', base, library)?.title;
      return given && given !== base ? given : ownTitle(base, t);
    },
    [t, library],
  );
}

/** Tells which names a worker can open now. It is a new function whenever the answers may change. */
export function useAvailable(): (name: string) => boolean {
  const library = useLibrary();
  return useCallback(
    (name) => {
      const { base } = splitFlags(name);
      return Boolean(
        parseStrategy(name) || isTiktoken(base) || heldEntry('tokenizer', base, library),
      );
    },
    [library],
  );
}
