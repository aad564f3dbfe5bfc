import { type ReactNode, useDeferredValue } from 'react';
import type { Token } from '../../../src/tokenizers/types';
import { mergedPiece, mergeTree } from '../../../src/training/traces/bpeSteps';
import { useT } from '../../i18n/language';
import { DataTable } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { visible } from '../../ui/glyphs';
import { Later } from '../../ui/Later';
import { Room } from '../../ui/Room';
import { Transport } from '../../ui/Transport';
import { Answered } from '../Answered';
import { Legend, Pieces, tokenPiece } from '../Piece';
import { type FigureData, useFigure } from '../useFigure';
import { useSection } from '../useSection';
import { BpeControls } from './BpeControls';
import { MergeCard } from './MergeCard';
import { MergeTreeFigure } from './MergeTreeFigure';
import { PairBars } from './PairBars';
import { Vocabulary } from './Vocabulary';
import { WordList } from './WordList';
import './bpe.css';

export function StepsView(): ReactNode {
  const [{ corpus, sentence, merges }] = useSection('bpe');
  const query = useFigure('steps', { corpus, sentence, merges });
  return (
    <Room
      controls={
        <BpeControls
          possible={query.pending || query.error ? undefined : query.data?.steps.length}
        />
      }
    >
      <Answered query={query}>{(data) => <Steps trace={data} busy={query.pending} />}</Answered>
    </Room>
  );
}

function Steps({ trace, busy }: { trace: FigureData<'steps'>; busy: boolean }): ReactNode {
  const t = useT();
  const [{ step, piece }, update] = useSection('bpe');
  const { steps, words, cuts } = trace;
  const done = Math.min(step, steps.length);
  const merged = steps.slice(0, done).map(mergedPiece);
  // A jump of hundreds of merges adds them to the vocabulary after the step itself is drawn.
  const listed = merged.slice(0, useDeferredValue(done));
  const newest = merged.at(-1);
  const opened = merged.includes(piece) ? piece : (newest ?? (steps[0] && mergedPiece(steps[0])));
  const isAboutToMerge = ({ start, end, piece: text }: Token) =>
    cuts[done + 1]?.every(
      (next) => next.start !== start || next.end !== end || next.piece !== text,
    );
  const goTo = (target: number) => update({ step: target, piece: '' });
  const open = (chosen: string) => update({ piece: chosen });

  return (
    <>
      <Figure
        name="steps"
        title={t(
          '가장 자주 붙어 나오는 쌍을 합치고, 다시 센다',
          'Merge the commonest pair, then count again',
        )}
        busy={busy}
        tools={
          <Transport label={t('병합', 'Merged')} value={done} max={steps.length} onChange={goTo} />
        }
        table={
          <DataTable
            label={t('병합 목록', 'The merges')}
            head={['#', t('쌍', 'Pair'), t('횟수', 'Count'), t('시험 문장', 'Test sentence')]}
            rows={steps.map(({ ranked: [{ left, right, count }] }, index) => [
              index + 1,
              `${visible(left)} + ${visible(right)}`,
              count,
              cuts[index + 1].map((token) => visible(token.piece)).join(' '),
            ])}
          />
        }
        caption={
          <Legend
            items={[
              [{ text: '가', tone: 'lit' }, t('이제 합칠 쌍', 'about to merge')],
              [{ text: '가나', tone: 'fresh' }, t('방금 합친 조각', 'just merged')],
              [{ text: '▁', tone: 'letter' }, t('단어의 시작', 'the start of a word')],
              [{ text: '다', tone: 'unknown' }, t('말뭉치에 없는 글자', 'not in the corpus')],
            ]}
          />
        }
      >
        <div className="train-board">
          <section>
            <h3 data-number="1">{t('단어를 센다', 'Count the words')}</h3>
            <WordList words={words} done={done} onOpen={open} />
          </section>
          <section>
            <h3 data-number="2">{t('이웃한 쌍을 센다', 'Count neighbouring pairs')}</h3>
            <PairBars
              ranked={steps[done]?.ranked ?? trace.remaining}
              greatest={steps[0]?.ranked[0].count ?? 1}
              leads={done < steps.length}
            />
          </section>
          <section>
            <h3 data-number="3">{t('1등을 합친다', 'Merge the winner')}</h3>
            <MergeCard trace={trace} done={done} onMerge={() => goTo(done + 1)} />
          </section>
        </div>
        <div className="train-strip">
          <h3>{t('시험 문장', 'Test sentence')}</h3>
          <Pieces
            pieces={cuts[done].map((token) => ({
              ...tokenPiece(token),
              ...(token.piece === newest && { tone: 'fresh' }),
              ...(isAboutToMerge(token) && { tone: 'lit' }),
              ...(merged.includes(token.piece) && { onOpen: open }),
            }))}
          />
          <span className="train-count">
            {t('토큰', 'Tokens')} {done > 0 && `${cuts[0].length} → `}
            <b>{cuts[done].length}</b>
          </span>
        </div>
      </Figure>
      <Later>
        <div className="train-beside">
          <Vocabulary alphabet={trace.alphabet} merged={listed} opened={opened} onOpen={open} />
          {opened && <MergeTreeFigure tree={mergeTree(steps, opened)} />}
        </div>
      </Later>
    </>
  );
}
