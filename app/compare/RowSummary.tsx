import type { ReactNode } from 'react';
import { formatCount, formatFixed, formatShare } from '../i18n/format';
import { type Translate, useT } from '../i18n/language';
import { useWork } from '../state/store';
import { visible } from '../ui/glyphs';
import { Problem } from '../ui/Problem';
import { textWorker } from '../workers/text';
import { useQuery } from '../workers/useQuery';
import type { Difference, RowFigures } from './rowFigures';
import { useText } from './useText';

export const figureNames = (t: Translate): string[] => [
  t('토큰', 'Tokens'),
  t('글자/토큰', 'Chars each'),
  t('어휘 밖', 'Unknown'),
  t('경계 넘음', 'Crossing'),
];

function Figures({ figures }: { figures?: RowFigures }): ReactNode {
  const t = useT();
  const { charactersPerToken = NaN, unknownShare = NaN, crossingShare = NaN } = figures ?? {};
  const values = [
    [figures ? formatCount(figures.tokens) : '…', 'tokens'],
    [formatFixed(charactersPerToken), ''],
    [formatShare(unknownShare), unknownShare > 0 ? 'unknown' : 'muted'],
    [formatShare(crossingShare), crossingShare > 0 ? 'crosses' : 'muted'],
  ];
  return (
    <dl className="row-figures">
      {figureNames(t).map((name, index) => (
        <div key={name}>
          <dt className="visually-hidden">{name}</dt>
          <dd className={values[index][1]}>{values[index][0]}</dd>
        </div>
      ))}
    </dl>
  );
}

function Restored({ differences }: { differences: Difference[] }): ReactNode {
  const t = useT();
  return (
    <details className="restored">
      <summary className="clip">
        {t('복원하면', 'Decodes to')}:{' '}
        {differences.map(({ text, change }, index) => {
          const Mark = change === 'lost' ? 'del' : change === 'added' ? 'ins' : 'span';
          // biome-ignore lint/suspicious/noArrayIndexKey: the parts have no identity but their order
          return <Mark key={index}>{change ? visible(text) : text}</Mark>;
        })}
      </summary>
    </details>
  );
}

/** Whole-text figures wait for a pause in typing, so that they never hold up the ruler. */
const pauseFor = (text: string): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, Math.min(600, 80 + text.length / 200)));

interface Props {
  /** Undefined until the tokenizer has loaded. */
  name: string | undefined;
  withMorphemes: boolean;
}

/** A row's figures for the whole text, and what its tokens decode to. */
export function RowSummary({ name, withMorphemes }: Props): ReactNode {
  const text = useText();
  const userWords = useWork((work) => work.userWords);
  const { data, error, pending, retry } = useQuery(
    async (signal) => {
      if (name === undefined) return undefined;
      await pauseFor(text);
      signal.throwIfAborted();
      return textWorker.call((api) => api.rowFigures(text, name, withMorphemes));
    },
    [text, name, withMorphemes, userWords],
  );
  return (
    <div aria-busy={pending}>
      {error ? <Problem error={error} retry={retry} /> : <Figures figures={data} />}
      {!error && data && data.differences.length > 0 && <Restored differences={data.differences} />}
    </div>
  );
}
