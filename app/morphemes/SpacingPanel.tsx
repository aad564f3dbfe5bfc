import { Fragment, type ReactNode, useState } from 'react';
import { useT } from '../i18n/language';
import { usePart } from '../state/store';
import { acceptsLength } from '../ui/fields';
import { visible } from '../ui/glyphs';
import { Problem } from '../ui/Problem';
import { Panel } from '../ui/Room';
import { textWorker } from '../workers/text';
import { useQuery } from '../workers/useQuery';
import { setText } from './actions';
import { moveWithArrows } from './arrowKeys';
import { morphemesIn } from './lattice/selection';
import { graphemes, isGap } from './line';
import { Tagged } from './Tags';
import type { Explained } from './useExplanation';

const TOKENIZERS = ['subword', 'morpheme-subword'];

interface Cut {
  readonly surface: string;
  readonly tag?: string;
  /** Where it is in the text without spaces, and what it is: the same across a change of spacing. */
  readonly key: string;
}

/** The passage's morphemes and then its tokens under each tokenizer, as cut in the whole line. */
async function cutsOf(explained: Explained): Promise<Cut[][]> {
  const { text, wholeLine, line, lineText, passage } = explained;
  const whole = text.slice(wholeLine.start, wholeLine.end);
  const shift = line.start - wholeLine.start;
  const span = { start: shift + passage.start, end: shift + passage.end };
  const tokens = await textWorker.call((api) =>
    Promise.all(TOKENIZERS.map((name) => api.tokensIn(whole, span, name))),
  );
  function cut(surface: string, end: number, tag?: string): Cut {
    const place = lineText.slice(0, end).replace(/\s/g, '').length;
    return { surface, tag, key: `${place} ${surface} ${tag}` };
  }
  return [
    morphemesIn(explained).map(({ surface, end, tag }) => cut(surface, end, tag)),
    ...tokens.map((row) => row.map(({ surface, end }) => cut(surface, end - shift))),
  ];
}

function Cuts({ cuts, against }: { cuts: readonly Cut[]; against?: readonly Cut[] }): ReactNode {
  return cuts.map(({ surface, tag, key }, at) => {
    const Chip = against?.every((other) => other.key !== key) ? 'mark' : 'span';
    return (
      // biome-ignore lint/suspicious/noArrayIndexKey: cuts hold no state
      <Chip key={at} className="spacing-cut" lang="ko">
        {tag ? <Tagged surface={surface} tag={tag} /> : <bdi>{visible(surface)}</bdi>}
      </Chip>
    );
  });
}

export function SpacingPanel({ explained }: { explained: Explained }): ReactNode {
  const t = useT();
  const { text, line, lineText, passage } = explained;
  const { text: latest } = usePart('morphemes');
  const [change, setChange] = useState<{ to: string; from?: Cut[][] }>();
  const cuts = useQuery(async () => ({ text, rows: await cutsOf(explained) }), [explained]);
  const before = change?.to === cuts.data?.text ? change?.from : undefined;
  const letters = graphemes(lineText, passage).filter((letter) => !isGap(letter.text));

  function toggle(from: number, to: number): void {
    // The letters on the screen must be those of the text that is changed.
    if (text !== latest) return;
    const next =
      text.slice(0, line.start + from) + (from === to ? ' ' : '') + text.slice(line.start + to);
    if (!acceptsLength(next.length)) return;
    setChange({ to: next, from: cuts.data?.rows });
    setText(next, line.start + from - 1);
  }

  return (
    <Panel name="spacing" title={t('띄어쓰기', 'Spacing')}>
      <small className="muted">
        {t(
          '글자 사이를 눌러 띄거나 붙여 보세요.',
          'Press between two letters to add or remove a space.',
        )}
      </small>
      <fieldset
        className="spacing"
        aria-label={t('글자 사이', 'Gaps between letters')}
        onKeyDown={moveWithArrows}
      >
        {letters.map((letter, at) => {
          const next = letters[at + 1];
          return (
            // biome-ignore lint/suspicious/noArrayIndexKey: a gap keeps the focus while offsets shift
            <Fragment key={at}>
              <bdi lang="ko">{visible(letter.text)}</bdi>
              {next && (
                <button
                  type="button"
                  tabIndex={at === 0 ? 0 : -1}
                  aria-pressed={next.start > letter.end}
                  aria-label={t(
                    `${letter.text}, ${next.text} 사이 띄기`,
                    `Space between ${letter.text} and ${next.text}`,
                  )}
                  onClick={() => toggle(letter.end, next.start)}
                />
              )}
            </Fragment>
          );
        })}
      </fieldset>
      <Problem error={cuts.error} retry={cuts.retry} />
      <dl className="spacing-cuts">
        {cuts.data?.rows.map((row, at) => {
          const name = TOKENIZERS[at - 1] ?? t('형태소', 'morphemes');
          const lost = before?.[at].filter((cut) => row.every(({ key }) => key !== cut.key)) ?? [];
          return (
            <div key={name}>
              <dt>{name}</dt>
              <dd>
                <Cuts cuts={row} against={before?.[at]} />
              </dd>
              {lost.length > 0 && (
                <dd className="spacing-before">
                  <small className="muted">{t('바꾸기 전', 'was')}</small>
                  <Cuts cuts={lost} />
                </dd>
              )}
            </div>
          );
        })}
      </dl>
    </Panel>
  );
}
