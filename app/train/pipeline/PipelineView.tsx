import type { ReactNode } from 'react';
import { useT } from '../../i18n/language';
import { useAvailable } from '../../tokenizers/names';
import { TokenizerNotice } from '../../tokenizers/TokenizerNotice';
import { TokenizerOptions } from '../../tokenizers/TokenizerOptions';
import { TokenizerPicker } from '../../tokenizers/TokenizerPicker';
import { Segmented } from '../../ui/fields';
import { Panel, Room } from '../../ui/Room';
import { Answered } from '../Answered';
import { SentenceField } from '../CorpusPanel';
import { NormalizerFields } from '../NormalizerFields';
import { type Editing, FlagOption } from '../OptionFields';
import { useFigure } from '../useFigure';
import { useSection } from '../useSection';
import { OtherCuts } from './OtherCuts';
import { Stages } from './Stages';
import './pipeline.css';

export function PipelineView(): ReactNode {
  const [{ tokenizer }] = useSection('pipeline');
  const available = useAvailable();
  return (
    <Room controls={<PipelineControls />}>
      {tokenizer === null || available(tokenizer) ? (
        <Pipeline />
      ) : (
        <TokenizerNotice name={tokenizer} />
      )}
    </Room>
  );
}

function Pipeline(): ReactNode {
  const [request] = useSection('pipeline');
  const query = useFigure('pipeline', request);
  return (
    <Answered query={query}>
      {(data) => (
        <>
          <Stages data={data} busy={query.pending} />
          {data.others && <OtherCuts {...data.others} />}
        </>
      )}
    </Answered>
  );
}

function PipelineControls(): ReactNode {
  const t = useT();
  const [{ sentence, tokenizer, options }, update] = useSection('pipeline');
  const editing: Editing = {
    options,
    set: (fields) => update({ options: { ...options, ...fields } }),
  };
  return (
    <>
      <Panel name="sentence" title={t('문장', 'Sentence')}>
        <SentenceField
          label={t('문장', 'Sentence')}
          value={sentence}
          onChange={(text) => update({ sentence: text })}
        />
      </Panel>
      <Panel name="tokenizer" title={t('토크나이저', 'Tokenizer')}>
        <Segmented
          label={t('토크나이저의 종류', 'Kind of tokenizer')}
          value={tokenizer === null ? (options.model_type ?? 'unigram') : 'other'}
          options={[
            { value: 'unigram', label: t('유니그램', 'Unigram') },
            { value: 'bpe', label: 'BPE' },
            { value: 'other', label: t('다른 것', 'Another') },
          ]}
          onChange={(model_type) =>
            update(
              model_type === 'other'
                ? { tokenizer: 'subword' }
                : { tokenizer: null, options: { ...options, model_type } },
            )
          }
        />
        {tokenizer === null ? (
          <>
            <small className="muted">
              {t(
                '예시 뉴스·채팅·요리법으로 그 자리에서 학습합니다.',
                'Trained on the spot, on the sample news, chat and recipes.',
              )}
            </small>
            <FlagOption
              name="byte_fallback"
              hint={t('모르는 글자를 바이트로 적습니다.', 'Spells unknown characters as bytes.')}
              {...editing}
            />
            <NormalizerFields {...editing} />
          </>
        ) : (
          <>
            <TokenizerPicker
              label={t('토크나이저', 'Tokenizer')}
              value={tokenizer}
              onChange={(name) => update({ tokenizer: name })}
            />
            <TokenizerOptions value={tokenizer} onChange={(name) => update({ tokenizer: name })} />
          </>
        )}
      </Panel>
    </>
  );
}
