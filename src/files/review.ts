/** Reads files to their end before they are used, so that a late fault never spoils a long job. */
import { type Wording, wordingOf } from '../errors';
import { FileError, type Remedy } from './FileError';
import { type Preview, previewFile } from './preview';
import { checkUnpackedSize, readLines } from './read';
import type { Choices, Imported, Limit, NamedBlob } from './types';

export interface Chosen extends NamedBlob {
  readonly choices: Choices;
}

/** How far the review has come. It is over once it has a fault or the import. */
export interface Review {
  readonly previews: readonly Preview[];
  readonly share: number;
  readonly fault?: { readonly file: number; readonly wording: Wording; readonly remedy?: Remedy };
  readonly imported?: Imported;
}

function noText({ source: { name, layout }, rows }: Preview): FileError {
  if (layout.kind !== 'table' || layout.skip === 0 || rows.length > 0) {
    return new FileError(name, { ko: '글이 한 줄도 없습니다.', en: 'It holds no text.' });
  }
  return new FileError(
    name,
    { ko: '머리 행만 있고 글이 한 줄도 없습니다.', en: 'It holds a header, but no text.' },
    { label: { ko: '머리 행도 글로 읽기', en: 'Read the header as text' }, choices: { skip: 0 } },
  );
}

export async function* reviewFiles(files: readonly Chosen[], limit: Limit): AsyncGenerator<Review> {
  const previews: Preview[] = [];
  try {
    await checkUnpackedSize(files, limit);
    for (const file of files) previews.push(await previewFile(file, file.choices));
    yield { previews, share: 0 };

    const sources = previews.map(({ source }) => source);
    let [lines, share, bytes] = [0, 0, 0];
    const onProgress = (...progress: [number, number]): void => {
      [share, bytes] = progress;
    };
    for await (const batch of readLines(sources, { limit, onProgress })) {
      lines += batch.length;
      yield { previews, share };
    }
    if (lines === 0) throw noText(previews[0]);
    const name = files[0].name + (files.length > 1 ? ` +${files.length - 1}` : '');
    yield { previews, share: 1, imported: { name, sources, lines, bytes } };
  } catch (error) {
    const cause = error instanceof FileError ? error : undefined;
    const file = Math.max(
      0,
      files.findIndex(({ name }) => name === cause?.file),
    );
    yield { previews, share: 0, fault: { file, wording: wordingOf(error), remedy: cause?.remedy } };
  }
}
