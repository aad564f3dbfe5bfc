import { Download } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { wordingOf } from '../../../src/errors';
import { FileError } from '../../../src/files/FileError';
import { textBlocks } from '../../../src/files/text';
import type { Encoding } from '../../../src/files/types';
import { checkTextLength } from '../../../src/limits';
import { type UserCsv, writeUserCsv } from '../../../src/morphology/userCsv';
import { useT } from '../../i18n/language';
import { usePart } from '../../state/store';
import { Button } from '../../ui/Button';
import { FileButton } from '../../ui/FileButton';
import { Problem } from '../../ui/Problem';
import { saveFile } from '../../ui/saveFile';
import { textWorker } from '../../workers/text';
import { addEntries } from './entries';

async function readFile(file: File, encoding: Encoding): Promise<UserCsv> {
  try {
    let csv = '';
    for await (const block of textBlocks({ name: file.name, blob: file }, encoding)) {
      csv += block;
      checkTextLength(csv.length);
    }
    return await textWorker.call((api) => api.readUserCsv(csv));
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(file.name, wordingOf(error));
  }
}

export function CsvButtons(): ReactNode {
  const t = useT();
  const { entries } = usePart('userWords');
  const [outcome, setOutcome] = useState<
    { added: number; skipped: number[] } | { error: unknown; files: File[] }
  >();

  async function importFiles(files: File[], encoding: Encoding = 'utf-8'): Promise<void> {
    try {
      const read = await Promise.all(files.map((file) => readFile(file, encoding)));
      const added = addEntries(read.flatMap((csv) => csv.entries));
      setOutcome({ added, skipped: read.flatMap((csv) => csv.skippedLines) });
    } catch (error) {
      setOutcome({ error, files });
    }
  }

  const failure = outcome && 'error' in outcome ? outcome : undefined;
  const remedy = failure?.error instanceof FileError ? failure.error.remedy : undefined;
  return (
    <>
      <div className="row wrap">
        <FileButton onFiles={importFiles}>{t('CSV 가져오기', 'Import CSV')}</FileButton>
        <Button
          icon={Download}
          disabled={entries.length === 0}
          onClick={() => saveFile('user-words.csv', writeUserCsv(entries))}
        >
          {t('CSV 저장', 'Save CSV')}
        </Button>
      </div>
      <Problem error={failure?.error} />
      {failure && remedy && (
        <Button onClick={() => importFiles(failure.files, remedy.choices.encoding)}>
          {t(remedy.label)}
        </Button>
      )}
      {outcome && 'added' in outcome && (
        <small role="status">
          {t(`새 낱말 ${outcome.added}개를 더했습니다.`, `New words added: ${outcome.added}.`)}{' '}
          {outcome.skipped.length > 0 &&
            t(
              `${outcome.skipped.at(-1)}번째 줄까지는 제목으로 보고 건너뛰었습니다.`,
              `What stands above line ${(outcome.skipped.at(-1) ?? 0) + 1} was skipped as a heading.`,
            )}
        </small>
      )}
    </>
  );
}
