/** One shape of a picture. The page draws it as SVG and a worker as Path2D, from the same data. */
export interface Layer {
  /** An SVG path, filled by the even-odd rule. */
  d: string;
  fill?: string;
  stroke?: string;
  /** Of the stroke; 2 when left out. */
  width?: number;
  alpha?: number;
  /** Moves the shape, then scales it about its new origin. */
  at?: readonly [x: number, y: number, scale: number];
}

export const INK = '#081226';
export const WHITE = '#ffffff';

export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 1 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0z`;
}

export function star(points: number, outer: number, inner: number): string {
  const corners = Array.from({ length: points * 2 }, (_, corner) => {
    const angle = (corner * Math.PI) / points;
    const radius = corner % 2 ? inner : outer;
    return `${(Math.sin(angle) * radius).toFixed(1)} ${(-Math.cos(angle) * radius).toFixed(1)}`;
  });
  return `M${corners.join(' ')}z`;
}

/** Puts colours in place of the names that stand for them. */
export const recoloured = (layers: Layer[], colours: Record<string, string>): Layer[] =>
  layers.map((layer) => ({
    ...layer,
    fill: colours[layer.fill ?? ''] ?? layer.fill,
    stroke: colours[layer.stroke ?? ''] ?? layer.stroke
  }));
