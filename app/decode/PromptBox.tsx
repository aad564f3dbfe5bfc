import type { KeyboardEvent, ReactNode } from 'react';
import { useT } from '../i18n/language';
import { TextArea } from '../ui/fields';
import { Hideable } from '../ui/Hideable';
import { changePrompt, showExample } from './actions';
import { EXAMPLES } from './samples';

/** People press Enter to run, and an unseen line break would change the output. Shift+Enter types one. */
function keepOneLine(event: KeyboardEvent): void {
  const { key, shiftKey, nativeEvent } = event;
  if (key === 'Enter' && !shiftKey && !nativeEvent.isComposing) event.preventDefault();
}

/** An encoder-decoder reads a source text instead of continuing a prompt. */
export function PromptBox({ text, isSource }: { text: string; isSource: boolean }): ReactNode {
  const t = useT();
  const label = isSource ? t('원문', 'Source text') : t('프롬프트', 'Prompt');
  return (
    <div className="decode-prompt">
      <strong aria-hidden>{label}</strong>
      <TextArea
        label={label}
        rows={isSource ? 4 : 1}
        value={text}
        onChange={changePrompt}
        onKeyDown={keepOneLine}
      />
      <Hideable name="examples" title={t('예제', 'Examples')}>
        <select
          aria-label={t('예제', 'Examples')}
          value=""
          onChange={({ target }) => showExample(EXAMPLES[Number(target.value)])}
        >
          <option value="" disabled>
            {t('예제…', 'Examples…')}
          </option>
          {EXAMPLES.map(({ title }, index) => (
            <option key={title.en} value={index}>
              {t(title)}
            </option>
          ))}
        </select>
      </Hideable>
    </div>
  );
}
