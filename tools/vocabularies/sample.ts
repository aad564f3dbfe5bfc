import { corpusLines } from '../reference/support';

const FILES = [1, 2, 3, 4, 5].map((number) => `wikipedia-${number}`);
const STRIDE = 10;

/**
 * Every tenth paragraph of the training files, and also each one that brings a new character, so
 * that the alphabet is that of the whole corpus.
 */
export function sampleParagraphs(folder: string): string[] {
  const sample: string[] = [];
  const seen = new Uint8Array(0x10000);
  for (const file of FILES) {
    corpusLines(file, folder).forEach((paragraph, index) => {
      let isWanted = index % STRIDE === 0;
      for (let at = 0; at < paragraph.length; at++) {
        isWanted ||= !seen[paragraph.charCodeAt(at)];
        seen[paragraph.charCodeAt(at)] = 1;
      }
      if (isWanted) sample.push(paragraph);
    });
  }
  return sample;
}
