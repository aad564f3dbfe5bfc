import './importer.css';
import { proxy } from 'comlink';
import { X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Chosen, Review } from '../../src/files/review';
import type { Choices, Imported, Limit, NamedBlob } from '../../src/files/types';
import { formatBytes, formatCount } from '../i18n/format';
import { useT } from '../i18n/language';
import { Button, IconButton } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Problem } from '../ui/Problem';
import { useQuery } from '../workers/useQuery';
import { DropZone, named } from './DropZone';
import { FilePreview } from './FilePreview';
import { useDroppedFiles } from './useDroppedFiles';
import { inImporter } from './worker';

interface Props {
  dropped: readonly File[];
  limit: Limit;
  onImport(imported: Imported): void;
  onClose(): void;
}

/** Messages tell files apart by name, so a second file of one name is numbered. */
function withAdded(files: readonly Chosen[], added: readonly NamedBlob[]): Chosen[] {
  const all = [...files];
  for (const { name, blob } of added) {
    let free = name;
    for (let copy = 2; all.some((file) => file.name === free); copy++) free = `(${copy}) ${name}`;
    all.push({ name: free, blob, choices: {} });
  }
  return all;
}

export default function ImportDialog({ dropped, limit, onImport, onClose }: Props): ReactNode {
  const t = useT();
  const [files, setFiles] = useState(() => withAdded([], dropped.map(named)));
  const [open, setOpen] = useState(0);
  const [latest, setLatest] = useState<{ files: readonly Chosen[]; review: Review }>();

  const { error, retry } = useQuery(
    async (signal) => {
      if (files.length === 0) return;
      const report = (review: Review): void => {
        setLatest({ files, review });
        if (review.fault) setOpen(review.fault.file);
      };
      await inImporter((api) => api.review(files, limit, proxy(report)), signal);
    },
    [files, limit],
  );
  const { fault, imported, share = 0 } = latest?.files === files ? latest.review : ({} as Review);

  const add = (added: readonly NamedBlob[]): void => setFiles(withAdded(files, added));
  const choose = (index: number, choices: Choices): void =>
    setFiles(files.with(index, { ...files[index], choices }));
  useDroppedFiles(
    () => true,
    (more) => add(more.map(named)),
  );

  return (
    <Dialog title={t('글 가져오기', 'Import text')} onClose={onClose}>
      <div className="importer stack">
        <DropZone compact={files.length > 0} onFiles={add} />
        {files.map((file, index) => (
          <section key={file.name} className="importer-file stack" aria-label={file.name}>
            <div className="row">
              <button
                type="button"
                className="importer-name grow clip"
                aria-expanded={index === open}
                onClick={() => setOpen(index)}
              >
                {file.name}
              </button>
              <small className="muted">{formatBytes(file.blob.size)}</small>
              <IconButton
                icon={X}
                label={t(`${file.name} 빼기`, `Remove ${file.name}`)}
                onClick={() => {
                  setFiles(files.toSpliced(index, 1));
                  setOpen(0);
                }}
              />
            </div>
            {index === open && (
              <FilePreview
                preview={latest?.review.previews.find(({ source }) => source.name === file.name)}
                choices={file.choices}
                onChoose={(choices) => choose(index, choices)}
              />
            )}
          </section>
        ))}
        <Problem error={error} retry={retry} />
        {fault && (
          <div className="notice problem" role="alert">
            <p>{t(fault.wording)}</p>
            {fault.remedy && (
              <Button
                onClick={() =>
                  choose(fault.file, { ...files[fault.file].choices, ...fault.remedy?.choices })
                }
              >
                {t(fault.remedy.label)}
              </Button>
            )}
          </div>
        )}
        {files.length > 0 && (
          <div className="row">
            <p className="grow muted" role="status">
              {imported &&
                t(
                  `글 ${formatCount(imported.lines)}줄`,
                  `Lines of text: ${formatCount(imported.lines)}`,
                )}
              {!imported && !fault && !error && (
                <progress value={share} aria-label={t('파일 확인 중', 'Checking the files')} />
              )}
            </p>
            <Button
              kind="primary"
              disabled={!imported}
              onClick={() => imported && onImport(imported)}
            >
              {t('가져오기', 'Import')}
            </Button>
          </div>
        )}
      </div>
    </Dialog>
  );
}
