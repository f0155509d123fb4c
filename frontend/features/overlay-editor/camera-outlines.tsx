import type { ReactNode } from 'react';
import { cameraTiles, faceIn } from '../../overlay/layout/cameras';
import { frameOf } from '../../overlay/layout/geometry';

/** Where a preset expects the cameras and their faces, until there is a still of the real ones. */
export function CameraOutlines({ count, ratio }: { count: number; ratio: number }): ReactNode {
  const frame = frameOf(ratio);
  return (
    <svg viewBox={`0 0 ${frame.width} ${frame.height}`} style={{ position: 'absolute', inset: 0 }}>
      {cameraTiles(count, frame).map((tile, index) => {
        const { x, y, width, height } = faceIn(tile);
        return (
          <g key={index}>
            <rect {...tile} fill="none" stroke="#00000059" strokeWidth="4" />
            <ellipse
              cx={x + width / 2}
              cy={y + height / 2}
              rx={width / 2}
              ry={height / 2}
              fill="#ffffff2e"
            />
          </g>
        );
      })}
    </svg>
  );
}
