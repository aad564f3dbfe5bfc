import type { ComponentType } from 'react';
import type { Wording } from '../../src/errors';
import CompareRoom from '../compare/CompareRoom';
import { lazyView } from '../ui/lazyView';

export interface RoomEntry {
  readonly title: Wording;
  readonly question: Wording;
  readonly View: ComponentType;
}

/** In the order of the tabs: compare, morphemes, train, corpus, decode, lessons. */
export const ROOMS = {
  compare: {
    title: { ko: '비교', en: 'Compare' },
    question: {
      ko: '토크나이저마다 내 글을 어디서 자를까?',
      en: 'How does each tokenizer cut my text?',
    },
    // The first room travels with the shell, which spares a visit a round of requests.
    View: CompareRoom,
  },
  morphemes: {
    title: { ko: '형태소', en: 'Morphemes' },
    question: {
      ko: '분석기는 왜 이 해석을 골랐을까?',
      en: 'Why did the analyzer choose this reading?',
    },
    View: lazyView(() => import('../morphemes/MorphemesRoom')),
  },
  train: {
    title: { ko: '학습', en: 'Train' },
    question: {
      ko: '말뭉치에서 어휘는 어떻게 나올까?',
      en: 'How does a vocabulary come out of a corpus?',
    },
    View: lazyView(() => import('../train/TrainRoom')),
  },
  corpus: {
    title: { ko: '말뭉치', en: 'Corpus' },
    question: {
      ko: '내 데이터에는 어떤 방식과 어휘 크기가 맞을까?',
      en: 'Which strategy and vocabulary size suit my data?',
    },
    View: lazyView(() => import('../corpus/CorpusRoom')),
  },
  decode: {
    title: { ko: '생성', en: 'Decode' },
    question: {
      ko: '모델은 왜 이렇게 썼을까? 설정을 바꾸면 무엇을 쓸까?',
      en: 'Why did the model write this, and what else could it have written?',
    },
    View: lazyView(() => import('../decode/DecodeRoom')),
  },
  lessons: {
    title: { ko: '수업', en: 'Lessons' },
    question: { ko: '5분이면 됩니다', en: 'Show me, in five minutes' },
    View: lazyView(() => import('../lessons/LessonsRoom')),
  },
} satisfies Record<string, RoomEntry>;

export type RoomName = keyof typeof ROOMS;

export const ROOM_NAMES = Object.keys(ROOMS) as RoomName[];

export const isRoom = (name: string): name is RoomName => Object.hasOwn(ROOMS, name);
