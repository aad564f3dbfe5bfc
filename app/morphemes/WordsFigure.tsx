import { BookOpen } from 'lucide-react';
import { Fragment, memo, type ReactNode, useState } from 'react';
import type { Contender } from '../../src/morphology/explain';
import { partsOf } from '../../src/morphology/parts';
import { describeTag, TAGS } from '../../src/morphology/tags';
import { useT } from '../i18n/language';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Figure } from '../ui/Figure';
import { visible } from '../ui/glyphs';
import { moveTo } from './actions';
import { moveWithArrows } from './arrowKeys';
import { morphemesIn } from './lattice/selection';
import { Pager } from './Pager';
import { TagEntry, tagColour, tagName } from './Tags';
import type { Explained } from './useExplanation';

/** The passage's morphemes, grouped into words at the spaces. */
function wordsOf(explained: Explained): Contender[][] {
  const words: Contender[][] = [];
  for (const morpheme of morphemesIn(explained)) {
    const word = words.at(-1);
    if (word?.at(-1)?.end === morpheme.start) word.push(morpheme);
    else words.push([morpheme]);
  }
  return words;
}

function MorphemeCard({ morpheme }: { morpheme: Contender }): ReactNode {
  const t = useT();
  const { surface, tag, features, source } = morpheme;
  const parts = partsOf(morpheme);
  const hanjaReading = /\p{Script=Han}/u.test(surface) && features[3] !== '*' && features[3];
  return (
    <>
      <bdi className="morpheme-surface" lang="ko">
        {visible(surface)}
        {hanjaReading && <small> {hanjaReading}</small>}
      </bdi>
      <b>{tag}</b>
      {parts.length > 0 ? (
        <span className="morpheme-parts" lang="ko">
          {parts.map((part, at) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: parts may repeat, and hold no state
            <Fragment key={at}>
              {at > 0 && ' + '}
              <span style={{ color: tagColour(part.tag) }}>{part.form}</span>
            </Fragment>
          ))}
        </span>
      ) : (
        <small>{tagName(tag, t)}</small>
      )}
      {source === 'user' && <span className="badge">{t('사용자 낱말', 'user word')}</span>}
    </>
  );
}

export const WordsFigure = memo(function WordsFigure({
  explained,
}: {
  explained: Explained;
}): ReactNode {
  const t = useT();
  const [chosen, choose] = useState<number>();
  const [glossary, setGlossary] = useState(false);
  const words = wordsOf(explained);
  const open = words.flat().find(({ start }) => start === chosen);
  const tags = open ? [...open.tag.split('+'), ...partsOf(open).map(({ tag }) => tag)] : [];

  return (
    <Figure
      name="words"
      title={t('어절과 형태소', 'Words and their morphemes')}
      tools={
        <>
          <Pager explained={explained} />
          <Button kind="quiet" icon={BookOpen} onClick={() => setGlossary(true)}>
            {t('품사 태그', 'Tags')}
          </Button>
        </>
      }
    >
      {words.length === 0 && (
        <p className="muted">{t('이 줄은 비어 있습니다.', 'This line is empty.')}</p>
      )}
      <fieldset
        className="morpheme-words"
        aria-label={t('형태소', 'Morphemes')}
        onKeyDown={moveWithArrows}
      >
        {words.map((word) => (
          <div key={word[0].start} className="morpheme-word">
            {word.map((morpheme) => (
              <button
                key={morpheme.start}
                type="button"
                className="morpheme-card"
                style={{ color: tagColour(morpheme.tag) }}
                tabIndex={morpheme === (open ?? words[0][0]) ? 0 : -1}
                aria-pressed={morpheme === open}
                onClick={() => {
                  choose(morpheme === open ? undefined : morpheme.start);
                  moveTo(explained.line.start + morpheme.start);
                }}
              >
                <MorphemeCard morpheme={morpheme} />
              </button>
            ))}
          </div>
        ))}
      </fieldset>
      <div className="tag-entries" aria-live="polite">
        {[...new Set(tags)].map((tag) => (
          <TagEntry key={tag} {...describeTag(tag)} />
        ))}
      </div>
      {glossary && (
        <Dialog title={t('품사 태그', 'Part-of-speech tags')} onClose={() => setGlossary(false)}>
          {TAGS.map((description) => (
            <TagEntry key={description.tag} {...description} />
          ))}
        </Dialog>
      )}
    </Figure>
  );
});
