import './corpus.css';
import { memo, type ReactNode, useDeferredValue } from 'react';
import { useT } from '../i18n/language';
import { updatePart, usePart } from '../state/store';
import { Segmented } from '../ui/fields';
import { Later } from '../ui/Later';
import { Panel, Room } from '../ui/Room';
import { CorporaPanel, MissingCorpora } from './controls/CorporaPanel';
import { FilesPanel } from './controls/FilesPanel';
import { RunStatus } from './controls/RunStatus';
import { TokenizersPanel } from './controls/TokenizersPanel';
import { Evidence } from './evidence/Evidence';
import { LengthFigure } from './figures/LengthFigure';
import { MeasureTabs } from './figures/MeasureTabs';
import { PublishedFigures, ScorePanel } from './figures/Published';
import { ResultsFigure } from './figures/ResultsTable';
import { SizeFigure } from './figures/SizeFigure';
import { UnderTrainedFigure } from './figures/UnderTrainedFigure';
import { type Side, useEntries, useFocus, useSides } from './useSides';

function ViewPanel(): ReactNode {
  const t = useT();
  const { view } = usePart('corpus');
  return (
    <Panel name="view" title={t('보기', 'View')}>
      <Segmented
        label={t('보기', 'View')}
        value={view}
        options={[
          { value: 'measured', label: t('여기서 잰 값', 'Measured here') },
          { value: 'published', label: t('논문의 점수', 'The paper’s scores') },
        ]}
        onChange={(next) => updatePart('corpus', { view: next })}
      />
    </Panel>
  );
}

const Figures = memo(function Figures({ sides }: { sides: readonly Side[] }): ReactNode {
  const { measure } = usePart('corpus');
  const focus = useFocus(sides);
  return (
    <>
      <MissingCorpora />
      <MeasureTabs side={focus.side} />
      {measure === 'underTrainedRate' && <UnderTrainedFigure sides={sides} focus={focus} />}
      {measure === 'overLimitRate' && <LengthFigure sides={sides} focus={focus} />}
      <SizeFigure sides={sides} focus={focus} />
      <RunStatus sides={sides} />
      {sides.some(({ results }) => results.length > 0) && (
        <Later>
          {focus.result && <Evidence sides={sides} side={focus.side} result={focus.result} />}
          <Later>
            <ResultsFigure sides={sides} focus={focus} />
          </Later>
        </Later>
      )}
    </>
  );
});

/** New results are drawn in slices, so that they never hold up the hand. */
function Measured(): ReactNode {
  const sides = useSides(useEntries());
  const drawn = useDeferredValue(sides);
  return (
    <div className="corpus-figures" aria-busy={drawn !== sides}>
      <Figures sides={drawn} />
    </div>
  );
}

export default function CorpusRoom(): ReactNode {
  const measured = usePart('corpus').view === 'measured';
  const controls = measured ? (
    <>
      <CorporaPanel />
      <TokenizersPanel />
      <FilesPanel />
    </>
  ) : (
    <ScorePanel />
  );
  return (
    <div className="corpus">
      <Room
        controls={
          <>
            <ViewPanel />
            {controls}
          </>
        }
      >
        {measured ? <Measured /> : <PublishedFigures />}
      </Room>
    </div>
  );
}
