import type { ReactElement } from 'react';
import type { Side } from '../../../ui/contests/standings';
import { Portrait } from '../portrait';

const MOST = 3;

/** The first few portraits of one side, or of those that tied, overlapping. */
export function Faces({ sides, crowned }: { sides: Side[]; crowned: boolean }): ReactElement {
  const people = sides.flatMap(({ name, guests }): { name: string; avatarUrl: string | null }[] =>
    guests.length > 0 ? guests : [{ name, avatarUrl: null }],
  );
  return (
    <span className="ov-faces">
      {people.slice(0, MOST).map(({ name, avatarUrl }, index) => (
        <Portrait key={index} name={name} url={avatarUrl} />
      ))}
      {crowned && <span className="ov-faces-crown" />}
    </span>
  );
}
