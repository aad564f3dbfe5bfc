import type { ReactNode } from 'react';
import type { Crossing } from '../../../src/training/traces/lockstep';
import { useT } from '../../i18n/language';
import { Button } from '../../ui/Button';
import { DataTable } from '../../ui/DataTable';
import { Figure } from '../../ui/Figure';
import { visible } from '../../ui/glyphs';
import { Room } from '../../ui/Room';
import { Transport } from '../../ui/Transport';
import { Answered } from '../Answered';
import { Legend } from '../Piece';
import { type FigureData, useFigure } from '../useFigure';
import { useSection } from '../useSection';
import { BpeControls } from './BpeControls';
import { LockstepSide } from './LockstepSide';
import './bpe.css';

export function LockstepView(): ReactNode {
  const [{ corpus, sentence, merges }] = useSection('bpe');
  const query = useFigure('lockstep', { corpus, sentence, merges });
  const possible = query.pending || query.error ? undefined : query.data?.plain.steps.length;
  return (
    <Room controls={<BpeControls possible={possible} />}>
      <Answered query={query}>{(data) => <Lockstep data={data} busy={query.pending} />}</Answered>
    </Room>
  );
}

function Lockstep({ data, busy }: { data: FigureData<'lockstep'>; busy: boolean }): ReactNode {
  const t = useT();
  const [{ lockstep }, update] = useSection('bpe');
  const { plain, aware, crossings } = data;
  const last = Math.max(plain.steps.length, aware.steps.length);
  const done = Math.min(lockstep ?? crossings.at(0)?.merge ?? last, last);
  const goTo = (step: number) => update({ lockstep: step });
  const names = [t('일반 BPE', 'Plain BPE'), t('형태소를 먼저 자른 BPE', 'Morpheme-aware BPE')];

  return (
    <Figure
      name="lockstep"
      title={t('같은 말뭉치, 두 가지 BPE', 'One corpus, two kinds of BPE')}
      busy={busy}
      tools={<Transport label={t('병합', 'Merged')} value={done} max={last} onChange={goTo} />}
      table={
        <DataTable
          label={t('병합 목록', 'The merges')}
          head={['#', names[0], t('넘은 경계', 'Boundary crossed'), names[1]]}
          rows={Array.from({ length: last }, (_, index) => {
            const [left, right] = [plain, aware].map(({ steps }) => {
              const pair = steps.at(index)?.ranked[0];
              return pair && `${visible(pair.left)} + ${visible(pair.right)}`;
            });
            const crossing = crossings.find(({ merge }) => merge === index + 1);
            return [index + 1, left, crossing && tagged(crossing).join(' | '), right];
          })}
        />
      }
      caption={
        <Legend
          items={[
            [
              { text: '나는', tone: 'crossing', boundaries: [1] },
              t('형태소 경계를 넘는 조각', 'crosses a morpheme boundary'),
            ],
            [{ text: '가나', tone: 'fresh' }, t('방금 합친 조각', 'just merged')],
            [
              { text: '▁', tone: 'letter' },
              t(
                '단어의 시작, 형태소를 잘랐다면 형태소의 시작',
                'starts a word, or a morpheme once those are cut',
              ),
            ],
            [{ text: '▃', tone: 'letter' }, t('원래 있던 띄어쓰기', 'a real space')],
          ]}
        />
      }
    >
      <FirstCrossing crossing={crossings.at(0)} done={done} onGo={goTo} />
      <div className="train-sides">
        <LockstepSide side="plain" title={names[0]} data={data} done={done} />
        <LockstepSide side="aware" title={names[1]} data={data} done={done} />
      </div>
    </Figure>
  );
}

const tagged = ({ between }: Crossing): string[] =>
  between.map(({ surface, tag }) => `${visible(surface)}/${tag}`);

function FirstCrossing(props: { crossing?: Crossing; done: number; onGo(step: number): void }) {
  const t = useT();
  const { crossing, done, onGo } = props;
  if (!crossing) {
    return (
      <p className="notice">
        {t(
          '여기까지는 형태소 경계를 넘는 병합이 없습니다. 병합 횟수를 늘리거나 말뭉치를 바꿔 보세요.',
          'None of these merges crosses a morpheme boundary. Ask for more, or change the corpus.',
        )}
      </p>
    );
  }
  const { merge, places } = crossing;
  const [left, right] = tagged(crossing);
  return (
    <div className="notice train-callout">
      <p>
        <b>
          {t(
            `${merge}번째 병합이 처음으로 경계를 넘습니다.`,
            `Merge ${merge} is the first to cross.`,
          )}
        </b>{' '}
        {t(
          `일반 BPE는 횟수만 보기 때문에 ${left}, ${right} 두 형태소를 한 조각으로 붙입니다(${places}곳).`,
          `Plain BPE sees only counts, so it joins the morphemes ${left} and ${right} (${places}×).`,
        )}
      </p>
      <Button aria-pressed={done === merge} onClick={() => onGo(merge)}>
        {t('그 병합 보기', 'Go there')}
      </Button>
    </div>
  );
}
