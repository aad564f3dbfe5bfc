import { type ReactNode, startTransition, useEffect, useState } from 'react';

/**
 * Appears a frame after what is around it. A first layout of Korean text is slow, and a whole room's
 * in one go would block the page.
 */
export function Later({ children }: { children: ReactNode }): ReactNode {
  const [due, setDue] = useState(false);
  useEffect(() => {
    const frame = requestAnimationFrame(() => startTransition(() => setDue(true)));
    return () => cancelAnimationFrame(frame);
  }, []);
  return due ? children : <span hidden aria-busy />;
}
