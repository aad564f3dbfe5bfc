import { Plus, X } from 'lucide-react';
import { memo, type ReactNode, useState } from 'react';
import { TABLE_END } from '../../src/models/table';
import { useT } from '../i18n/language';
import { Button, IconButton } from '../ui/Button';
import { Figure } from '../ui/Figure';
import { Later } from '../ui/Later';
import { parseNumber } from '../ui/parseNumber';
import { changeTable, changeTableRow } from './actions';
import { TABLE_LIMITS, type TableRow } from './state';
import { formatChance } from './wording';

const BLANK = { word: '', weight: 1 };
const BOXES_A_FRAME = 2;

export const TableEditor = memo(function TableEditor({ rows }: { rows: TableRow[] }): ReactNode {
  const t = useT();
  return (
    <Figure
      unsaved
      name="table"
      title={t('표 모델: 앞 낱말에 따른 다음 낱말의 확률', 'The table: what follows each word')}
      tools={
        <Button
          icon={Plus}
          disabled={rows.length >= TABLE_LIMITS.rows}
          onClick={() => changeTable([...rows, { word: '', next: [BLANK] }])}
        >
          {t('앞 낱말 추가', 'Add a word')}
        </Button>
      }
      caption={t(
        `수는 합이 1이 되도록 맞춥니다. 칸이 없는 낱말 뒤에서는 글이 끝나고, 다음 낱말로 ${TABLE_END}를 적어도 끝낼 수 있습니다.`,
        `Each word's numbers are scaled to sum to 1. A word without a box ends the text, and so does ${TABLE_END} as a next word.`,
      )}
    >
      <div className="decode-table">
        <Boxes rows={rows} from={0} />
      </div>
    </Figure>
  );
});

/** A large table would block the page if it appeared at once. */
function Boxes({ rows, from }: { rows: TableRow[]; from: number }): ReactNode {
  const to = from + BOXES_A_FRAME;
  return (
    <>
      {[...rows.entries()].slice(from, to).map(([index, row]) => (
        <RowEditor key={index} {...{ index, row }} />
      ))}
      {to < rows.length && (
        <Later>
          <Boxes rows={rows} from={to} />
        </Later>
      )}
    </>
  );
}

const RowEditor = memo(function RowEditor({ index, row }: { index: number; row: TableRow }) {
  const t = useT();
  const onChange = (changed: TableRow) => changeTableRow(index, changed);
  const { word, next } = row;
  const total = next.reduce((sum, choice) => sum + (choice.word.trim() ? choice.weight : 0), 0);
  const setNext = (choices: TableRow['next']) => onChange({ word, next: choices });
  return (
    <fieldset aria-label={t(`${word} 다음`, `After ${word}`)}>
      <div className="row">
        <WordInput
          label={t('앞 낱말', 'Word')}
          value={word}
          onChange={(word) => onChange({ word, next })}
        />
        <span className="muted">{t('다음에', 'then')}</span>
        <IconButton
          icon={Plus}
          label={t('다음 낱말 추가', 'Add a next word')}
          disabled={next.length >= TABLE_LIMITS.choices}
          onClick={() => setNext([...next, BLANK])}
        />
      </div>
      {[...next.entries()].map(([index, choice]) => (
        <div className="row" key={index}>
          <WordInput
            label={t('다음 낱말', 'Next word')}
            value={choice.word}
            onChange={(word) => setNext(next.with(index, { ...choice, word }))}
          />
          <WeightInput
            label={t(`${choice.word}의 가중치`, `Weight of ${choice.word}`)}
            value={choice.weight}
            onChange={(weight) => setNext(next.with(index, { ...choice, weight }))}
          />
          <small className="muted">
            {choice.word.trim() && total > 0 && formatChance(choice.weight / total)}
          </small>
          <IconButton
            icon={X}
            label={t(`${choice.word} 지우기`, `Remove ${choice.word}`)}
            onClick={() => setNext(next.toSpliced(index, 1))}
          />
        </div>
      ))}
    </fieldset>
  );
});

interface InputProps<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

function WordInput({ label, value, onChange }: InputProps<string>): ReactNode {
  return (
    <input
      className="grow"
      lang="ko"
      aria-label={label}
      maxLength={TABLE_LIMITS.wordLength}
      value={value}
      onChange={({ target }) => onChange(target.value.slice(0, TABLE_LIMITS.wordLength))}
    />
  );
}

function WeightInput({ label, value, onChange }: InputProps<number>): ReactNode {
  const [draft, setDraft] = useState<string>();
  const allowed = (weight: number) => weight >= 0 && weight <= TABLE_LIMITS.weight;
  return (
    <input
      className="decode-weight"
      inputMode="decimal"
      aria-label={label}
      aria-invalid={draft !== undefined && !allowed(parseNumber(draft, false))}
      value={draft ?? value}
      onChange={({ target }) => {
        setDraft(target.value);
        const weight = parseNumber(target.value, false);
        if (allowed(weight)) onChange(weight);
      }}
      onBlur={() => setDraft(undefined)}
    />
  );
}
