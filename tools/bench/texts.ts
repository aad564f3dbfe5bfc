import { corpusLines } from '../reference/support';

export type Kind = 'wikipedia' | 'reviews';

export interface Texts {
  /** Whole lines that no earlier call has given, so that a cache cannot stand in for speed. */
  fresh(kind: Kind, characters: number): string;
}

export function openTexts(): Texts {
  const files = {
    wikipedia: ['wikipedia-5', 'wikipedia-4', 'wikipedia-3', 'wikipedia-2', 'wikipedia-1'],
    reviews: ['reviews'],
  };
  const unread: Record<Kind, string[]> = { wikipedia: [], reviews: [] };
  return {
    fresh(kind, characters) {
      const lines: string[] = [];
      for (let length = 0; length < characters; length += lines[lines.length - 1].length + 1) {
        if (unread[kind].length === 0) unread[kind] = corpusLines(files[kind].shift() as string);
        lines.push(unread[kind].pop() as string);
      }
      return lines.join('\n').slice(0, characters).toWellFormed();
    },
  };
}
