/** Controls for the trainer's options. Each is labelled with SentencePiece's own name. */
import { type ReactNode, useState } from 'react';
import * as v from 'valibot';
import {
  DEFAULT_OPTIONS,
  OPTION_SCHEMAS,
  RANGES,
  type TrainOptions,
} from '../../src/training/options';
import { useT } from '../i18n/language';
import { Checkbox, TextArea } from '../ui/fields';
import { NumberField } from '../ui/Slider';

/** The options that were set, and a way to set more. */
export interface Editing {
  options: Partial<TrainOptions>;
  set(fields: Partial<TrainOptions>): void;
}

type NameOf<Value> = {
  [Name in keyof TrainOptions]: TrainOptions[Name] extends Value ? Name : never;
}[keyof TrainOptions];

interface Props<Value> extends Editing {
  name: NameOf<Value>;
  hint?: string;
}

export function FlagOption({ name, hint, options, set }: Props<boolean>): ReactNode {
  return (
    <div className="field">
      <Checkbox
        label={name}
        checked={options[name] ?? DEFAULT_OPTIONS[name]}
        onChange={(value) => set({ [name]: value })}
      />
      {hint && <small className="train-flag-hint">{hint}</small>}
    </div>
  );
}

export function NumberOption({ name, hint, options, set }: Props<number>): ReactNode {
  const [min, max] = RANGES[name];
  return (
    <NumberField
      label={name}
      hint={hint}
      min={min}
      max={max}
      step={Number.isInteger(min) ? 1 : 0.0001}
      value={options[name] ?? DEFAULT_OPTIONS[name]}
      onChange={(value) => set({ [name]: value })}
    />
  );
}

/** One symbol a line, so that a symbol may hold a comma. */
export function SymbolsOption({ name, hint, options, set }: Props<string[]>): ReactNode {
  const t = useT();
  const [draft, setDraft] = useState<string>();
  const read = (text: string) =>
    v.safeParse(OPTION_SCHEMAS[name], text.match(/\S(?:.*\S)?/g) ?? []);
  const isValid = draft === undefined || read(draft).success;
  return (
    <div className="field">
      <span className="field-head">{name}</span>
      <TextArea
        label={name}
        rows={2}
        onBlur={() => isValid && setDraft(undefined)}
        value={draft ?? (options[name] ?? []).join('\n')}
        onChange={(text) => {
          setDraft(text);
          const { success, output } = read(text);
          if (success) set({ [name]: output });
        }}
      />
      {isValid ? (
        <small>{hint}</small>
      ) : (
        <small role="alert">
          {t(
            '기호는 512자짜리 10,000개까지 됩니다.',
            'There may be 10,000 symbols of up to 512 characters.',
          )}
        </small>
      )}
    </div>
  );
}
