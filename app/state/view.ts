import { create } from 'zustand';
import type { RoomName } from '../shell/rooms';
import type { Lesson } from './lesson';

export interface Playing {
  /** A lesson of the course by name, or `open` for one that a teacher made. */
  readonly id: string;
  readonly index: number;
  readonly lesson?: Lesson;
}

interface View {
  readonly room: RoomName;
  readonly playing?: Playing;
  readonly presenting: boolean;
  /** Names of the panels that a lesson hides. */
  readonly hidden: readonly string[];
  /** A lesson has asked a question, and covers the room until the student has guessed. */
  readonly covered: boolean;
  /** A link is replacing the work. The room waits, so that it is drawn only once. */
  readonly receiving: boolean;
  /** Grows whenever the room should start afresh from the store. */
  readonly epoch: number;
}

/** What is on the screen now. It follows the address, and is not saved. */
export const useView = create<View>(() => ({
  room: 'compare',
  presenting: false,
  hidden: [],
  covered: false,
  receiving: false,
  epoch: 0,
}));
