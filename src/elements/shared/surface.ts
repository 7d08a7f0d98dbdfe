import { css, html } from 'lit';

/**
 * Put these first in a positioned surface. Where they land on screen tells how the page has moved,
 * scaled, turned or zoomed it, which no one platform call reports in every engine.
 */
export const cornerMarks = html`<i class="corner"></i><i class="corner"></i><i class="corner"></i>`;

export const cornerStyles = css`
  .corner {
    position: absolute;
    top: 0;
    left: 0;
  }
  .corner:nth-of-type(2) {
    left: 100%;
  }
  .corner:nth-of-type(3) {
    top: 100%;
  }
`;

/** Maps a surface's own units, `width` × `height` from its top left, to the viewport. */
export function surfaceMatrix(surface: Element, width: number, height: number): DOMMatrix {
  const [origin, right, down] = [...surface.querySelectorAll(':scope > .corner')].map((mark) =>
    mark.getBoundingClientRect(),
  ) as [DOMRect, DOMRect, DOMRect];
  return new DOMMatrix([
    (right.x - origin.x) / width,
    (right.y - origin.y) / width,
    (down.x - origin.x) / height,
    (down.y - origin.y) / height,
    origin.x,
    origin.y,
  ]);
}

/** Where a pointer is, in the surface's units. */
export const toSurface = (matrix: DOMMatrix, { clientX, clientY }: MouseEvent): DOMPoint =>
  matrix.inverse().transformPoint({ x: clientX, y: clientY });

/** The viewport box around a rectangle given in the surface's units. */
export function toViewport(
  matrix: DOMMatrix,
  x: number,
  y: number,
  width: number,
  height: number,
): DOMRect {
  const corner = (dx: number, dy: number) => matrix.transformPoint({ x: x + dx, y: y + dy });
  return new DOMQuad(
    corner(0, 0),
    corner(width, 0),
    corner(width, height),
    corner(0, height),
  ).getBounds();
}
