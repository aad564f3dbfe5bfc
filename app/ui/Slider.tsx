import { type ReactNode, useId, useState } from 'react';
import { useT } from '../i18n/language';
import { parseNumber } from './parseNumber';

interface NumberProps {
  label: string;
  value: number;
  min: number;
  max: number;
  /** A whole step, the default, admits whole numbers only. */
  step?: number;
  hint?: ReactNode;
  disabled?: boolean;
  onChange(value: number): void;
}

/** Passes on each valid number as it is typed, and never one out of range. */
export function NumberField(props: NumberProps & { children?: ReactNode }): ReactNode {
  const { label, value, min, max, step = 1, hint, disabled, onChange, children } = props;
  const t = useT();
  const id = useId();
  const [draft, setDraft] = useState<{ text: string; before: number }>();
  const whole = Number.isInteger(step);
  const read = (typed: string): number | undefined => {
    const number = parseNumber(typed, whole);
    return number >= min && number <= max ? number : undefined;
  };
  const invalid = draft !== undefined && read(draft.text) === undefined;

  return (
    <div className="field">
      <div className="field-head">
        <label htmlFor={id}>{label}</label>
        <input
          id={id}
          className="number-input"
          inputMode={min < 0 ? 'text' : 'decimal'}
          autoComplete="off"
          disabled={disabled}
          aria-invalid={invalid}
          value={draft?.text ?? value}
          onChange={({ target }) => {
            setDraft({ text: target.value, before: draft?.before ?? value });
            const number = read(target.value);
            if (number !== undefined) onChange(number);
          }}
          onBlur={() => {
            // On the way to a refused 600 came a valid 60, which nobody asked for.
            if (invalid && value !== draft.before) onChange(draft.before);
            setDraft(undefined);
          }}
        />
      </div>
      {children}
      {invalid ? (
        <small role="alert">
          {t(
            `${min}에서 ${max} 사이의 ${whole ? '정수' : '수'}를 입력하세요.`,
            `Enter a ${whole ? 'whole ' : ''}number from ${min} to ${max}.`,
          )}
        </small>
      ) : (
        hint && <small>{hint}</small>
      )}
    </div>
  );
}

const LOG_STEPS = 200;

/** A slider with a field for exact values. `log` suits whole numbers over a wide range above 0. */
export function Slider({ log, ...props }: NumberProps & { log?: boolean }): ReactNode {
  const { label, value, min, max, step = 1, disabled, onChange } = props;
  const span = Math.log(max / min);
  const at = (position: number): number => {
    if (position <= 0 || position >= LOG_STEPS) return position <= 0 ? min : max;
    const round = Number((min * Math.exp((span * position) / LOG_STEPS)).toPrecision(2));
    return Math.min(max, Math.max(min, Math.round(round)));
  };
  const position = Math.round((LOG_STEPS * Math.log(value / min)) / span) || 0;

  function moveTo(target: number): void {
    // Neighbouring positions can round to one value, which would trap the arrow keys.
    const direction = Math.sign(target - position);
    let next = target;
    while (Math.abs(target - position) === 1 && at(next) === value && next % LOG_STEPS !== 0) {
      next += direction;
    }
    onChange(at(next));
  }

  return (
    <NumberField {...props}>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={String(value)}
        disabled={disabled}
        {...(log ? { min: 0, max: LOG_STEPS, value: position } : { min, max, step, value })}
        onChange={({ target }) => (log ? moveTo : onChange)(target.valueAsNumber)}
      />
    </NumberField>
  );
}
