import type { ReactNode } from 'react';
import { RANGES } from '../../../src/training/options';
import { type Translate, useT } from '../../i18n/language';
import { DataTable } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { visible } from '../../ui/glyphs';
import { Room } from '../../ui/Room';
import { Slider } from '../../ui/Slider';
import { Transport } from '../../ui/Transport';
import { Answered } from '../Answered';
import { Bar } from '../Bar';
import { CorpusPanel } from '../CorpusPanel';
import { Legend, Pieces } from '../Piece';
import { Rivals } from '../Rivals';
import { MAX_MERGES } from '../state';
import { type FigureData, useFigure } from '../useFigure';
import { useSection } from '../useSection';
import { Pruned } from './Pruned';
import './unigram.css';

const SEEDS_SHOWN = 160;

export function UnigramView(): ReactNode {
  const t = useT();
  const [{ round: _round, ...request }, update] = useSection('unigram');
  const { corpus, sentence, keep, shrinking } = request;
  const query = useFigure('unigram', request);
  const seeds = query.data?.rounds[0].pieces.length ?? keep;
  const controls = (
    <CorpusPanel
      corpus={corpus}
      sentence={sentence}
      onChange={update}
      onRestart={() => update({ round: 0 })}
    >
      <Slider
        log
        label={t('남길 조각 (글자 빼고)', 'Pieces to keep')}
        min={1}
        max={MAX_MERGES}
        value={keep}
        onChange={(count) => update({ keep: count })}
        hint={
          seeds < keep &&
          t(
            `이 말뭉치에서 나오는 후보는 ${seeds}개뿐입니다.`,
            `This corpus gives only ${seeds} candidates.`,
          )
        }
      />
      <Slider
        label="shrinking_factor"
        min={RANGES.shrinking_factor[0]}
        max={RANGES.shrinking_factor[1]}
        step={0.05}
        value={shrinking}
        onChange={(share) => update({ shrinking: share })}
        hint={t('한 번에 남기는 어휘의 최대 비율입니다.', 'The largest share that a round keeps.')}
      />
    </CorpusPanel>
  );
  return (
    <Room controls={controls}>
      <Answered query={query}>{(data) => <Rounds data={data} busy={query.pending} />}</Answered>
    </Room>
  );
}

function roundName(round: number, last: number, t: Translate): string {
  if (round === 0) return t('후보', 'Seeds');
  return round === last ? t('마무리', 'Last cut') : t(`${round}회`, `Round ${round}`);
}

function Rounds({ data, busy }: { data: FigureData<'unigram'>; busy: boolean }): ReactNode {
  const t = useT();
  const [{ round: asked }, update] = useSection('unigram');
  const { rounds, alphabet } = data;
  const last = rounds.length - 1;
  const round = Math.min(asked, last);
  const { pieces, pruned, rivals } = rounds[round];
  const seeds = rounds[0].pieces;
  const kept = new Set(pieces);
  const going = new Set(pruned.map(({ piece }) => piece));
  const goTo = (target: number) => update({ round: target });

  return (
    <>
      <Figure
        name="rounds"
        title={t(
          '넉넉히 모은 뒤, 덜 아쉬운 것부터 버린다',
          'Start with too many, then prune the least missed',
        )}
        busy={busy}
        tools={<Transport label={t('단계', 'Stage')} value={round} max={last} onChange={goTo} />}
        table={
          <DataTable
            label={t('단계별 어휘', 'The vocabulary by rounds')}
            head={[t('단계', 'Stage'), t('남은 조각', 'Pieces left'), t('버린 조각', 'Pruned')]}
            rows={rounds.map((each, index) => [
              roundName(index, last, t),
              each.pieces.length,
              each.pruned.map(({ piece }) => visible(piece)).join(' '),
            ])}
          />
        }
        caption={
          <Legend
            items={[
              [{ text: '가나' }, t('남음', 'kept')],
              [{ text: '가나', tone: 'pruned' }, t('이번에 버림', 'pruned now')],
              [{ text: '가나', tone: 'gone' }, t('앞서 버림', 'pruned earlier')],
            ]}
          />
        }
      >
        <div className="train-rounds">
          <ol className="train-funnel">
            {rounds.map((each, index) => (
              <li key={roundName(index, last, t)}>
                <button type="button" aria-pressed={index === round} onClick={() => goTo(index)}>
                  {roundName(index, last, t)}
                  <Bar share={each.pieces.length / (seeds.length || 1)} lit={index === round}>
                    {each.pieces.length}
                  </Bar>
                </button>
              </li>
            ))}
          </ol>
          <div className="stack">
            <Pieces
              pieces={seeds.slice(0, SEEDS_SHOWN).map((text) => ({
                text,
                tone: kept.has(text) ? 'plain' : going.has(text) ? 'pruned' : 'gone',
              }))}
            />
            <small className="muted">
              {seeds.length > SEEDS_SHOWN &&
                t(
                  `그 밖에 ${seeds.length - SEEDS_SHOWN}개. `,
                  `And ${seeds.length - SEEDS_SHOWN} more. `,
                )}
              {t(
                `후보는 여러 단어나 흔한 단어에 되풀이되는 글자열입니다. 낱글자 ${alphabet}개는 버리지 않습니다.`,
                `A seed is a string that recurs in several words, or in a common one. The ${alphabet} single characters always stay.`,
              )}
            </small>
          </div>
        </div>
      </Figure>
      <div className="train-beside">
        <Pruned pruned={pruned} isSeeds={round === 0} />
        <Figure
          name="rivals"
          title={t('시험 문장을 자르는 여러 방법', 'Rival cuts of the test sentence')}
          caption={t(
            '조각 아래의 확률을 모두 곱해 가장 큰 분할이 이깁니다. 막대는 가능한 모든 분할 가운데 차지하는 몫입니다.',
            'Multiply the probabilities under the pieces: the highest product wins. A bar is the cut’s share of all possible cuts.',
          )}
        >
          <Rivals rivals={rivals} />
        </Figure>
      </div>
    </>
  );
}
