import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Wording } from '../../../src/errors';
import type { Form } from '../../../src/files/tokenized';
import type { Imported } from '../../../src/files/types';
import { formatCount } from '../../i18n/format';
import { useT } from '../../i18n/language';
import { ImportButton } from '../../importer/ImportButton';
import { JobStatus } from '../../library/JobStatus';
import { useJob, type Watch } from '../../library/useJob';
import { updatePart, usePart } from '../../state/store';
import { useTokenizerTitle } from '../../tokenizers/names';
import { Button } from '../../ui/Button';
import { Segmented, Select } from '../../ui/fields';
import { Panel } from '../../ui/Room';
import { saveFile } from '../../ui/saveFile';
import { corpusTitle, subjectOf } from '../corpora';
import { useKept } from '../kept/keptCorpora';
import { sizedTitle } from '../series';
import { useEntries } from '../useSides';
import { type Converted, convert } from '../work/conversion';
import { stemOf, tokenizedName, writingOf } from '../work/fileNames';
import type { Subject } from '../work/studies';

function savedNote({ lines, changed }: Converted): Wording {
  const [all, lossy] = [lines, changed].map(formatCount);
  return changed === 0
    ? {
        ko: `${all}줄을 저장했습니다. 모두 그대로 되돌릴 수 있습니다.`,
        en: `Lines saved: ${all}. Every one can be restored exactly.`,
      }
    : {
        ko: `${all}줄을 저장했습니다. 그중 ${lossy}줄은 정규화나 모르는 토큰 때문에 되돌리면 달라집니다.`,
        en: `Lines saved: ${all}. Normalising or unknown tokens will change ${lossy} of them on the way back.`,
      };
}

export function FilesPanel(): ReactNode {
  const t = useT();
  const state = usePart('corpus');
  const entries = useEntries();
  const titleOf = useTokenizerTitle();
  const kept = useKept();
  const job = useJob();
  const [form, setForm] = useState<Form>('pieces');
  const [note, setNote] = useState<Wording>();
  const names = entries.map(({ name }) => name);
  const tokenizer = names.includes(state.tokenizer) ? state.tokenizer : names[0];
  if (!tokenizer) return null;

  function start(work: (watch: Watch) => Promise<Wording>): void {
    setNote(undefined);
    void job.start(async (watch) => setNote(await work(watch)));
  }

  const save = (subject: Subject, name: string): void =>
    start(async (watch) => {
      const converted = await convert(subject, { tokenizer, form, direction: 'write' }, watch);
      saveFile(tokenizedName(name, { tokenizer, form }), converted.blob, 'text/plain');
      return savedNote(converted);
    });

  const restore = ({ sources, bytes }: Imported): void =>
    start(async (watch) => {
      const done: string[] = [];
      for (const source of sources) {
        const writing = writingOf(source.name, names) ?? { tokenizer, form };
        const input = [{ ...source, layout: { kind: 'lines' as const } }];
        const { blob } = await convert({ input, bytes }, { ...writing, direction: 'read' }, watch);
        saveFile(`${stemOf(source.name)}.restored.txt`, blob, 'text/plain');
        done.push(sizedTitle(writing.tokenizer, titleOf(writing.tokenizer)));
      }
      const used = [...new Set(done)].join(', ');
      return { ko: `글로 되돌렸습니다(${used}).`, en: `Restored with ${used}.` };
    });

  return (
    <Panel name="files" title={t('토큰 파일', 'Tokenized files')}>
      <Select
        label={t('저장할 토크나이저', 'Tokenize with')}
        value={tokenizer}
        options={entries.map(({ name, title }) => ({ value: name, label: title }))}
        onChange={(name) => updatePart('corpus', { tokenizer: name })}
      />
      <Segmented
        label={t('형식', 'Form')}
        value={form}
        options={[
          { value: 'pieces', label: t('조각', 'Pieces') },
          { value: 'ids', label: t('id', 'Ids') },
        ]}
        onChange={setForm}
      />
      {state.corpora.map((choice, index) => {
        const subject = subjectOf(choice, kept);
        const title = corpusTitle(choice, t);
        return (
          <Button
            key={index === 0 ? 'first' : 'second'}
            icon={Download}
            disabled={!subject || Boolean(job.progress)}
            onClick={() => subject && save(subject, choice.name)}
          >
            <span className="clip">{t(`토큰으로 저장: ${title}`, `Save tokenized: ${title}`)}</span>
          </Button>
        );
      })}
      <ImportButton limit="measure" disabled={Boolean(job.progress)} onImport={restore}>
        {t('토큰 파일을 글로 되돌리기', 'Turn a file back into text')}
      </ImportButton>
      <JobStatus job={job} />
      <small className="muted" role="status">
        {note && t(note)}
      </small>
    </Panel>
  );
}
