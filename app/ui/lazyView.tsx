import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import { useT } from '../i18n/language';
import { useQuery } from '../workers/useQuery';
import { Problem } from './Problem';

const SLOW_MILLISECONDS = 1000;

/** Says nothing of a wait too short to wonder about. */
function Loading(): ReactNode {
  const t = useT();
  const [isSlow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), SLOW_MILLISECONDS);
    return () => clearTimeout(timer);
  }, []);
  return (
    isSlow && (
      <p className="muted" role="status">
        {t('불러오는 중…', 'Loading…')}
      </p>
    )
  );
}

/** A component whose code loads on first use. Unlike React's `lazy`, it can retry a failed load. */
export function lazyView<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  StandIn: ComponentType<Props> = Loading,
): ComponentType<Props> {
  let View: ComponentType<Props> | undefined;
  return function LazyView(props: Props): ReactNode {
    const { error, retry } = useQuery(async () => {
      View ??= (await load()).default;
    }, []);
    const Shown = View ?? (error ? undefined : StandIn);
    return Shown ? <Shown {...props} /> : <Problem error={error} retry={retry} />;
  };
}
