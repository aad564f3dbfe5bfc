import { FileUp } from 'lucide-react';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { createPortal } from 'react-dom';
import type { Imported, Limit } from '../../src/files/types';
import { notifyError } from '../state/notices';
import { Button } from '../ui/Button';
import { lazyView } from '../ui/lazyView';
import { useDroppedFiles } from './useDroppedFiles';
import { inImporter } from './worker';

const ImportDialog = lazyView(() => import('./ImportDialog'));

interface Props extends ComponentProps<typeof Button> {
  /** Also takes files dropped anywhere on the page. One button in a room may. */
  dropAnywhere?: boolean;
}

/** Opens the importer, and hands on files that it has read to the end without fault. */
export function ImportButton({
  limit,
  dropAnywhere = false,
  onImport,
  ...rest
}: Props & { limit: Limit; onImport(imported: Imported): void }): ReactNode {
  const [files, setFiles] = useState<File[]>();
  useDroppedFiles(() => dropAnywhere && !document.querySelector('dialog[open]'), setFiles);

  return (
    <>
      <Button icon={FileUp} onClick={() => setFiles([])} {...rest} />
      {/* Outside the room, whose styles for this button would reach the dialog's too. */}
      {files &&
        createPortal(
          <ImportDialog
            dropped={files}
            limit={limit}
            onClose={() => setFiles(undefined)}
            onImport={(imported) => {
              setFiles(undefined);
              onImport(imported);
            }}
          />,
          document.body,
        )}
    </>
  );
}

/** The importer for an editor: it gives one text. */
export function ImportTextButton({
  onText,
  ...rest
}: Props & { onText(text: string): void }): ReactNode {
  const read = ({ sources }: Imported): Promise<void> =>
    inImporter((api) => api.readText(sources)).then(onText, notifyError);
  return <ImportButton limit="text" onImport={read} {...rest} />;
}
