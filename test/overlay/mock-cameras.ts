/** How many cameras each row of a gallery holds, by the number of cameras. */
const ROWS = {
  landscape: '|1|2|3|22|32|33|43|44|333|442|443|444'.split('|'),
  portrait: '|1|11|111|22|221|222|2221|2222|333|3331|3332|3333'.split('|'),
};

/** A camera grid that fills the frame. It shares no code with the presets that it checks. */
export function mockCameras(count: number, frame: { width: number; height: number }) {
  const shape = frame.width < frame.height ? 'portrait' : 'landscape';
  const rows = [...(ROWS[shape][count] ?? '')].map(Number);
  const [width, height] = [frame.width / Math.max(...rows), frame.height / rows.length];
  const head = Math.min(0.48 * height, 0.55 * width);
  return rows.flatMap((inRow, row) =>
    Array.from({ length: inRow }, (_, column) => {
      const [x, y] = [(frame.width - inRow * width) / 2 + column * width, row * height];
      const face = {
        x: x + width / 2 - 0.38 * head,
        y: y + 0.44 * height - head / 2,
        width: 0.76 * head,
        height: head,
      };
      return { tile: { x, y, width, height }, face };
    }),
  );
}

/** The same grid as a picture. */
export function mockCamerasSvg(count: number, frame: { width: number; height: number }): string {
  const skins = ['#e8b896', '#8d5a3b', '#f3d1b5', '#c68863'];
  const people = mockCameras(count, frame).map(({ tile, face }, index) => {
    const [x, y] = [face.x + face.width / 2 - tile.x, face.y + face.height / 2 - tile.y];
    return `<svg x="${tile.x + 2}" y="${tile.y + 2}" width="${tile.width - 4}" height="${tile.height - 4}">
      <rect width="100%" height="100%" fill="hsl(${index * 67} 14% ${index % 2 ? 62 : 42}%)"/>
      <rect x="${x - 1.2 * face.width}" y="${y + 0.52 * face.height}" width="${2.4 * face.width}" height="2000" rx="${face.width / 1.5}" ry="${face.width / 2}" fill="hsl(${index * 101} 25% 28%)"/>
      <ellipse cx="${x}" cy="${y}" rx="${face.width / 2}" ry="${face.height / 2}" fill="${skins[index % 4]}"/>
    </svg>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${frame.width}" height="${frame.height}"><rect width="100%" height="100%" fill="#111"/>${people.join('')}</svg>`;
}
