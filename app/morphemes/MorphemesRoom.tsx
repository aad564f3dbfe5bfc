import './morphemes.css';
import './lattice/lattice.css';
import type { ReactNode } from 'react';
import { formatCount } from '../i18n/format';
import { useT } from '../i18n/language';
import { updatePart, usePart } from '../state/store';
import { Editor } from '../ui/Editor';
import { Figure } from '../ui/Figure';
import { Later } from '../ui/Later';
import { Problem } from '../ui/Problem';
import { Panel, Room } from '../ui/Room';
import { SampleButtons } from '../ui/SampleButtons';
import { Slider } from '../ui/Slider';
import { moveTo, setText } from './actions';
import { ExportPanel } from './ExportPanel';
import { LatticeFigure } from './lattice/LatticeFigure';
import { ReadingsFigure } from './ReadingsFigure';
import { SpacingPanel } from './SpacingPanel';
import { SAMPLES } from './samples';
import { MAX_READINGS, MAX_SLACK } from './state';
import { type Explained, useExplanation } from './useExplanation';
import { UserWordsPanel } from './userWords/UserWordsPanel';
import { WordsFigure } from './WordsFigure';

function DetailPanel(): ReactNode {
  const t = useT();
  const { slack, readings } = usePart('morphemes');
  return (
    <Panel name="detail" title={t('얼마나 보여 줄까', 'How much to show')}>
      <Slider
        label={t('후보: 최적 경로와의 차이', 'Candidates: at most this far behind')}
        value={slack}
        min={0}
        max={MAX_SLACK}
        step={250}
        onChange={(next) => updatePart('morphemes', { slack: next })}
      />
      <Slider
        label={t('해석의 수', 'Readings')}
        value={readings}
        min={1}
        max={MAX_READINGS}
        onChange={(next) => updatePart('morphemes', { readings: next })}
      />
    </Panel>
  );
}

function PieceNote({ line, wholeLine }: Explained): ReactNode {
  const t = useT();
  if (line.start === wholeLine.start && line.end === wholeLine.end) return null;
  const [from, to] = [line.start + 1, line.end].map(formatCount);
  return (
    <p className="notice">
      {t(
        `2,000자가 넘는 줄입니다. 형태소는 줄 전체를 분석한 것이고, 아래의 비용과 다른 해석은 ${from}–${to}번째 글자만 다룹니다.`,
        `This line is over 2,000 characters. Its morphemes are those of the whole line, and the costs and other readings below cover characters ${from}–${to}.`,
      )}
    </p>
  );
}

export default function MorphemesRoom(): ReactNode {
  const t = useT();
  const { text } = usePart('morphemes');
  const { data: explained, error, pending, retry } = useExplanation();

  return (
    <Room
      controls={
        <>
          {explained && <SpacingPanel explained={explained} />}
          <UserWordsPanel line={explained?.lineText} verdicts={explained?.userWords} />
          <DetailPanel />
          <ExportPanel />
        </>
      }
    >
      <Editor
        label={t('분석할 글', 'Text to analyse')}
        value={text}
        onChange={setText}
        onCaret={moveTo}
      />
      <SampleButtons samples={SAMPLES} text={text} onText={(next) => setText(next, 0)} />
      <Problem error={error} retry={retry} />
      {explained ? (
        <>
          <WordsFigure explained={explained} />
          <PieceNote {...explained} />
          <Later>
            <LatticeFigure explained={explained} busy={pending} />
            <Later>
              <ReadingsFigure explained={explained} />
            </Later>
          </Later>
        </>
      ) : (
        pending && (
          <Figure name="lattice" title={t('격자', 'The lattice')} busy>
            <p className="muted">{t('사전을 불러오는 중입니다.', 'Loading the dictionary.')}</p>
          </Figure>
        )
      )}
    </Room>
  );
}
