import type { ReactNode } from 'react';
import { useT } from '../i18n/language';
import { updatePart } from '../state/store';
import { Editor } from '../ui/Editor';
import { SampleButtons } from '../ui/SampleButtons';
import { point, TEXT_LANE, usePointing } from './pointing';
import { SAMPLES } from './samples';
import { useText } from './useText';

const setText = (text: string): void => updatePart('compare', { text });
const moveCaret = (caret: number): void => usePointing.setState({ at: undefined, caret });

export function TextInput(): ReactNode {
  const t = useT();
  const text = useText();
  const lit = usePointing((state) => state.at);

  return (
    <>
      <Editor
        label={t('비교할 글', 'Text to compare')}
        value={text}
        onChange={setText}
        lit={lit}
        onPoint={(character) => point(character && { ...character, lane: TEXT_LANE })}
        onCaret={moveCaret}
      />
      <SampleButtons
        samples={SAMPLES}
        text={text}
        onText={(next) => {
          setText(next);
          moveCaret(0);
        }}
      />
    </>
  );
}
