import { html } from 'lit';

/** Walls lie on the 4-unit grid of the window pattern, so that no window is cut. */
const SKYLINE =
  'M0 45V24h12v21h4V12h16v16h12v17h4V20h12v25h4V8h12v24h16V20h12v25h4V28h16v17h4V32h12v-4h12v4h8v13Z';

/** Four units across and three down make one world unit, which shows the square world at 4:3. */
export const scenery = html`<svg viewBox="0 0 160 120" aria-hidden="true">
  <pattern id="windows" width="4" height="4" patternUnits="userSpaceOnUse">
    <path d="M1.2 1.4h1.6v1.8H1.2Z" />
  </pattern>
  <circle class="sun" cx="144" cy="12" r="7" />
  <path class="clouds" d="M39 9h14m-9-2h4m56 5h18m-13-2h6M4 6h7" />
  <path class="far" d="M7 45V17h13v8h16v-8h9v12h10V14h13v10h12v-9h9v13h18v-8h9v5h18v9h26v11Z" />
  <path class="near" d=${SKYLINE} />
  <path fill="url(#windows)" d=${SKYLINE} />
  <path class="bushes" d="M2 44h160M5 45h160" />
  <path class="pavement" d="M0 45h160v75H0Z" />
  <path class="street" d="M0 48h160v54H0Z" />
  <path stroke="#0003" d="M0 48.5h160" />
  <path class="lanes" d="M2 61.5h160M2 75h160M2 88.5h160" />
</svg>`;

/**
 * The view box is the body, 8 × 3 car units; the roof and tires overflow it. The paint and the
 * stripe come from the color's class on a parent.
 */
export const carArt = html`<svg viewBox="0 0 32 9" aria-hidden="true">
  <ellipse cx="16" cy="11.5" rx="17" ry="1.3" fill="#0004" />
  <path class="paint" d="m8 0 4-3h8l4 3ZM0 0h32v9H0Z" />
  <path fill="#dff4ff" d="m10 0 2.5-2.2h3V0Zm6.5 0v-2.2h3L22 0Z" />
  <path fill="#fff4" d="M0 0h32v1H0Z" />
  <path fill="#0003" d="M0 6.5h32V9H0Z" />
  <path fill="#fff8c9" d="M32 1.5v3h-1a1 1 0 0 1 0-3Z" />
  <path fill="#8d1420" d="M0 1.5h1.2v3H0Z" />
  <path class="stripe" d="M4 3.5h24" />
  <path class="tires" d="M8 9h0m16 0h0" />
  <path class="tires hubs" d="M8 9h0m16 0h0" />
</svg>`;
