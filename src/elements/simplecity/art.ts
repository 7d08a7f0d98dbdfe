// Each picture is a list of filled paths on a 64 × 64 grid, drawn by both the canvas and SVG.
import { html, svg, type TemplateResult } from 'lit';
import type { BuildingType } from '../../model/simplecity/buildings.js';

export type Picture = readonly (readonly [fill: string, path: string])[];

export const ART_SIZE = 64;
/** A home's windows, which are dark while it is empty. */
export const LAMPLIGHT = '#ffd75e';

const SHADOW = '#14401c38';
const SHADE = '#1b2a5024';
const GLASS = '#8fd0f4';
const RED = '#e5484d';
const TIMBER = '#8a5a33';
const DARK = '#2b2f40';

export const disc = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${radius * 2} 0a${radius} ${radius} 0 1 0 ${-radius * 2} 0`;

/** A plus sign whose arms are `arm` long and as wide. */
export const cross = (x: number, y: number, arm: number): string =>
  `M${x - arm / 2} ${y - arm * 1.5}h${arm}v${arm}h${arm}v${arm}h${-arm}v${arm}h${-arm}v${-arm}h${-arm}v${-arm}h${arm}z`;

const windows = (columns: number[], rows: number[], width: number, height: number) =>
  columns.flatMap((x) => rows.map((y) => `M${x} ${y}h${width}v${height}h${-width}z`)).join('');

const groundShadow = (halfWidth: number) =>
  [
    SHADOW,
    `M${33 - halfWidth} 56a${halfWidth} 5 0 1 0 ${halfWidth * 2} 0a${halfWidth} 5 0 1 0 ${-halfWidth * 2} 0`,
  ] as const;

export const BUILDING_ART: Record<BuildingType, Picture> = {
  clinic: [
    groundShadow(27),
    ['#fff', 'M11 32h42v25H11z'],
    [SHADE, 'M11 32h42v25h-7V38H11z'],
    ['#c9333c', 'M10 29h44a3 3 0 0 1 0 6H10a3 3 0 0 1 0-6'],
    ['#fff', disc(32, 24, 13)],
    [RED, disc(32, 24, 11)],
    ['#fff', cross(32, 24, 4.6)],
    [GLASS, windows([15, 39], [42], 7, 7)],
    ['#4b9fd6', 'M26 57V44q0-2 2-2h5q2 0 2 2v13z'],
  ],
  hospital: [
    groundShadow(30),
    ['#e9eef7', 'M4 27h56v30H4z'],
    [SHADE, 'M45 27h15v30h-3V31h-8v26h-4z'],
    ['#c9333c', 'M3 24h58v5H3z'],
    ['#fff', 'M19 7h26v50H19z'],
    [RED, `M17 4h30v5H17zM23 42h18l2 4H21z${cross(32, 20, 5.4)}`],
    [
      GLASS,
      windows([7, 13], [33, 41, 49], 4, 5) +
        windows([48, 54], [33, 41, 49], 4, 5) +
        windows([23, 29.7, 36.4], [33], 4.6, 5),
    ],
    ['#4b9fd6', windows([26, 32.5], [46], 5.5, 11)],
  ],
  'silver-mine': [
    groundShadow(30),
    ['#939db3', 'M4 57 11 37l7-4 9-16 9 3 7 12 8 4 9 21z'],
    ['#737e98', 'm27 17 9 3 7 12 8 4 9 21H38l-3-24z'],
    ['#eef3fb', 'm27 17 9 3 4 7-6-1-4 4-3-5-5 1zM11 44l3-4 2 5z'],
    [DARK, 'M19 39h16v18H19z'],
    ['#b07a45', 'M15 36h24v4h-2v17h-4V40H21v17h-4V40h-2z'],
    ['#fff', 'm41 46 3-5 4 1 3-3 6 7z'],
    ['#3f4a63', 'M39 45h20l-3 10H42z'],
    [DARK, disc(44.5, 56, 2.6) + disc(53.5, 56, 2.6)],
  ],
  'gold-mine': [
    groundShadow(29),
    [DARK, 'M17 42h16v15H17z'],
    [TIMBER, 'M19 19h4L13 57H8zm8 0h4l11 38h-5zM17 29h16v3H17zm-3 11h22v4H14zm4-9 2-1 15 10-2 2z'],
    ['#5f3b20', disc(25, 13, 10)],
    ['#ffc933', disc(25, 13, 7.4)],
    ['#5f3b20', 'M24 5h2v16h-2zM17 12h16v2H17z'],
    ['#b07a45', 'M14 19h22v4H14z'],
    ['#ffc933', 'm28 58 5-11 5-2 4-9 7-3 5 9 4 3 4 13z'],
    ['#e69a12', 'm49 33 5 9 4 3 4 13H47l4-9-4-6zM36 52l5-3 2 6z'],
    ['#fff6c9', 'm54 20 1.5 4.5L60 26l-4.5 1.5L54 32l-1.5-4.5L48 26l4.5-1.5zM40 44l3-6 3 1z'],
  ],
  house: [
    groundShadow(25),
    ['#b5533c', 'M41 16h6v14h-6z'],
    ['#fff1d6', 'M14 35 32 19l18 16v22H14z'],
    [SHADE, 'M14 35 32 19l18 16v22h-4V37L32 25 14 41z'],
    ['#3b7be0', 'M32 12 7 35l4 4 21-18 21 18 4-4z'],
    ['#2a5db8', 'M32 12v9l21 18 4-4z'],
    ['#b5533c', 'M19 57V45a4.5 4.5 0 0 1 9 0v12z'],
    [TIMBER, `M32 40h12v11H32z${disc(32, 32, 4)}`],
    [LAMPLIGHT, windows([33.2, 38.5], [41.2, 46], 4.3, 3.8) + disc(32, 32, 2.8)],
    ['#3c9a4c', disc(51, 53, 5)],
  ],
  apartment: [
    groundShadow(24),
    ['#27509e', 'M33 2h10v6H33z'],
    ['#5b93ec', 'M16 8h32v49H16z'],
    ['#3b6fcb', 'M43 8h5v49h-5z'],
    ['#27509e', 'M14 6h36v4H14zM25 49h9v8h-9z'],
    [LAMPLIGHT, windows([19.5, 27, 34.5], [13, 21.5, 30, 38.5], 5, 5.4)],
    ['#e9f1ff', `${windows([18], [18.4, 26.9, 35.4], 23, 1.2)}M23 47h13v2.5H23z`],
    ['#3c9a4c', disc(14, 53, 4.6) + disc(49, 54, 3.6)],
  ],
};

export const TREE: Picture = [
  groundShadow(14),
  [TIMBER, 'M30 42h4v15h-4z'],
  ['#2f8a47', disc(32, 35, 13)],
  ['#49a859', disc(29, 31, 9)],
];

export const shapes = (picture: Picture): TemplateResult[] =>
  picture.map(([fill, path]) => svg`<path fill=${fill} d=${path} />`);

export const portrait = (picture: Picture): TemplateResult =>
  html`<svg class="portrait" viewBox="0 0 64 64" aria-hidden="true">${shapes(picture)}</svg>`;
