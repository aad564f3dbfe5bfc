import type { ReactNode } from 'react';
import { useT } from '../i18n/language';
import { modelWorker } from '../models/client';
import { useQuery } from '../workers/useQuery';
import type { ModelSource } from './decodeApi';

/** What special tokens look like: `</s>`, `<|endoftext|>`, `[UNK]`. */
const MARK = /<[^\s<>]{1,30}>|\[[A-Z]{3,6}\]/g;
const MOST_MARKS = 4;

/** Says of each such mark in a prompt whether this model reads it as one token or as text. */
export function TypedMarks({ prompt, source }: { prompt: string; source: ModelSource }): ReactNode {
  const t = useT();
  const marks = [...new Set(prompt.match(MARK))].slice(0, MOST_MARKS);
  const { data: readings = [] } = useQuery(
    async () => (marks.length > 0 ? modelWorker.call((api) => api.readMarks(source, marks)) : []),
    [source, marks.join(' ')],
  );
  const sentences = readings.map(({ mark, isSpecial }) =>
    isSpecial
      ? t(`${mark}: 특수 토큰 하나로 읽습니다.`, `${mark} is read as one special token.`)
      : t(`${mark}: 보통 글로 읽습니다.`, `${mark} is read as ordinary text.`),
  );
  return sentences.length > 0 && <small className="muted">{sentences.join(' ')}</small>;
}
