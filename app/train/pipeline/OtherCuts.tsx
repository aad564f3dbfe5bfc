import { Dices } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { Button } from '../../ui/Button';
import { Figure } from '../../ui/Figure';
import { NumberField, Slider } from '../../ui/Slider';
import { Pieces, tokenPiece } from '../Piece';
import { Rivals } from '../Rivals';
import { MAX_SEED } from '../state';
import type { FigureData } from '../useFigure';
import { useSection } from '../useSection';

/** The N-best and sampled segmentations of a unigram model, or BPE with dropout. */
export function OtherCuts(props: NonNullable<FigureData<'pipeline'>['others']>): ReactNode {
  const t = useT();
  const [state, update] = useSection('pipeline');
  const { type, best, sampled } = props;
  const knob = type === 'bpe' ? 'dropout' : 'alpha';
  return (
    <div className="stack train-cuts">
      {best.length > 0 && (
        <Figure
          name="nbest"
          title={t('가장 그럴듯한 분할 (N-best)', 'The likeliest cuts (N-best)')}
        >
          <Rivals rivals={best} />
        </Figure>
      )}
      <Figure
        name="sampled"
        title={
          type === 'bpe' ? t('BPE 드롭아웃', 'BPE dropout') : t('뽑아 본 분할', 'Sampled cuts')
        }
        caption={t(
          '모델을 학습할 때 같은 문장을 매번 다르게 잘라 주면 한 가지 분할에 덜 얽매입니다. 줄마다 시드가 1씩 커집니다.',
          'A model that trains on varied cuts of one sentence depends less on any of them. Each line takes the next seed.',
        )}
      >
        <div className="train-sampling" data-unsaved>
          <Slider
            label={knob}
            min={0}
            max={1}
            step={0.05}
            value={state[knob]}
            onChange={(value) => update({ [knob]: value })}
            hint={
              type === 'bpe'
                ? t('병합을 건너뛸 확률입니다.', 'The chance to skip a merge.')
                : t(
                    '0이면 고르게, 1이면 확률대로 뽑습니다.',
                    '0 draws evenly; 1 follows the probabilities.',
                  )
            }
          />
          <div className="row">
            <NumberField
              label={t('시드', 'Seed')}
              min={0}
              max={MAX_SEED}
              value={state.seed}
              onChange={(seed) => update({ seed })}
            />
            <Button
              icon={Dices}
              onClick={() => update({ seed: (state.seed + sampled.length) % MAX_SEED })}
            >
              {t('다시 뽑기', 'Draw again')}
            </Button>
          </div>
        </div>
        <ol className="train-rivals">
          {sampled.map((pieces, draw) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: the draw's number is its identity
            <li key={draw}>
              <Pieces pieces={pieces.map(tokenPiece)} />
            </li>
          ))}
        </ol>
      </Figure>
    </div>
  );
}
