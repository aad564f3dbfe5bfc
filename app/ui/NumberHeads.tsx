import type { ReactNode } from 'react';

/** A table's head: one column of names, then columns of numbers. */
export function NumberHeads(props: { names: string; numbers: readonly string[] }): ReactNode {
  return (
    <thead>
      <tr>
        <th scope="col">{props.names}</th>
        {props.numbers.map((title) => (
          <th key={title} scope="col" className="number">
            {title}
          </th>
        ))}
      </tr>
    </thead>
  );
}
