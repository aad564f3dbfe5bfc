import './compare.css';
import { type ReactNode, useState } from 'react';
import { splitFlags } from '../../src/tokenizers/imported/names';
import type { SizeRange } from '../../src/tokenizers/registry';
import { parseStrategy } from '../../src/tokenizers/strategies';
import { useT } from '../i18n/language';
import { updatePart, useWork } from '../state/store';
import { useAvailable } from '../tokenizers/names';
import { TokenizerNotice } from '../tokenizers/TokenizerNotice';
import { TokenizerPicker } from '../tokenizers/TokenizerPicker';
import { VocabularyPanel } from '../tokenizers/VocabularyPanel';
import { Figure } from '../ui/Figure';
import { Problem } from '../ui/Problem';
import { Panel, Room } from '../ui/Room';
import { textWorker } from '../workers/text';
import { RowActions } from './RowActions';
import { RowCard } from './RowCard';
import { figureNames } from './RowSummary';
import { useRowNames } from './rowNames';
import { Legend } from './ruler/Legend';
import { Ruler } from './ruler/Ruler';
import { RulerTable } from './ruler/RulerTable';
import { MAX_ROWS } from './state';
import { TextInput } from './TextInput';
import { type Load, useLoads } from './useLoads';

/** All sizes of a strategy come from one file. */
const sourceOf = (name: string): string => parseStrategy(name)?.strategy ?? name;

export default function CompareRoom(): ReactNode {
  const t = useT();
  const rows = useWork((work) => work.compare.rows);
  const [open, setOpen] = useState<number>();
  const available = useAvailable();
  const vocabularies = useLoads(rows.filter(available).map(sourceOf), (name) =>
    textWorker.call((api) => api.loadRow(name)),
  );
  const dictionary = useLoads(['dictionary'], () => textWorker.call((api) => api.loadMorphemes()));

  const loads = rows.map(
    (name): Load<SizeRange | undefined> =>
      available(name) ? vocabularies.loadOf(sourceOf(name)) : { ready: false },
  );
  const { ready: withMorphemes, error } = dictionary.loadOf('dictionary');
  const source = {
    withMorphemes,
    rows: rows.map((name, at) => (loads[at].ready ? name : undefined)),
  };
  const names = useRowNames(rows);

  return (
    <Room
      controls={
        <>
          <Panel name="rows" title={t('토크나이저와 어휘 크기', 'Tokenizers and vocabulary sizes')}>
            <div className="row-figures row-figures-head" aria-hidden>
              {figureNames(t).map((name) => (
                <span key={name}>{name}</span>
              ))}
            </div>
            <ul className="row-list">
              {rows.map((name, index) => (
                <RowCard
                  // biome-ignore lint/suspicious/noArrayIndexKey: a slider renames its row, and must keep the focus
                  key={`${index} ${splitFlags(sourceOf(name)).base}`}
                  name={name}
                  title={names[index].title}
                  available={available(name)}
                  load={loads[index]}
                  withMorphemes={withMorphemes}
                  actions={open === index && <RowActions index={index} onFollow={setOpen} />}
                  onToggle={() => setOpen(open === index ? undefined : index)}
                  onRename={(next) => updatePart('compare', { rows: rows.with(index, next) })}
                />
              ))}
            </ul>
            {rows.length < MAX_ROWS && (
              <TokenizerPicker
                label={t('줄 더하기', 'Add a row')}
                placeholder={t('토크나이저 고르기…', 'Choose a tokenizer…')}
                onChange={(name) =>
                  updatePart('compare', { rows: [...useWork.getState().compare.rows, name] })
                }
              />
            )}
          </Panel>
          <VocabularyPanel names={source.rows.filter((name) => name !== undefined)} />
        </>
      }
    >
      <TextInput />
      <Problem
        error={error ?? loads.find((load) => load.error)?.error}
        retry={vocabularies.retry}
      />
      {[...new Set(rows)].map((name) => (
        <TokenizerNotice key={name} name={name} />
      ))}
      <Figure
        name="ruler"
        title={t('눈금자', 'The ruler')}
        caption={<Legend />}
        table={<RulerTable source={source} names={names.map(({ full }) => full)} />}
      >
        <Ruler source={source} names={names} />
      </Figure>
    </Room>
  );
}
