import type { ReactElement } from 'react';
import { SUBSCRIPTED } from '../../shared/symbols.ts';

/** Text in which N_s and the like get real subscripts. */
export function Symbols({ children }: { children: string }): ReactElement {
  return (
    <>
      {children.split(SUBSCRIPTED).map((part, index) =>
        index % 3 === 2 ? (
          <sub key={index} style={{ lineHeight: 0 }}>
            {part}
          </sub>
        ) : (
          part
        ),
      )}
    </>
  );
}
