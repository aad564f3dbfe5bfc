import { Ellipsis } from 'lucide-react';
import type { ReactNode } from 'react';
import type { SizeRange } from '../../src/tokenizers/registry';
import { parseStrategy } from '../../src/tokenizers/strategies';
import { useT } from '../i18n/language';
import { TokenizerOptions } from '../tokenizers/TokenizerOptions';
import { IconButton } from '../ui/Button';
import { Slider } from '../ui/Slider';
import { RowSummary } from './RowSummary';
import type { Load } from './useLoads';

interface Props {
  name: string;
  title: string;
  /** False for a tokenizer that is not in this browser. */
  available: boolean;
  load: Load<SizeRange | undefined>;
  withMorphemes: boolean;
  /** The row's actions, while its menu is open. */
  actions: ReactNode;
  onToggle(): void;
  onRename(name: string): void;
}

export function RowCard(props: Props): ReactNode {
  const { name, title, available, load, withMorphemes, actions } = props;
  const t = useT();
  const sized = parseStrategy(name);

  return (
    <li
      className="row-card"
      aria-label={title}
      aria-busy={available && !(load.ready || load.error)}
    >
      <div className="row">
        <div className="grow">
          {sized && load.data ? (
            <Slider
              log
              label={title}
              value={sized.size}
              {...load.data}
              onChange={(size) => props.onRename(`${sized.strategy}:${size}`)}
            />
          ) : (
            <div className="field-head">{title}</div>
          )}
        </div>
        <IconButton
          icon={Ellipsis}
          label={t(`${title}: 복사, 옮기기, 빼기`, `${title}: copy, move or remove`)}
          aria-expanded={Boolean(actions)}
          onClick={props.onToggle}
        />
      </div>
      <RowSummary name={load.ready ? name : undefined} withMorphemes={withMorphemes} />
      <TokenizerOptions value={name} onChange={props.onRename} />
      {actions}
    </li>
  );
}
