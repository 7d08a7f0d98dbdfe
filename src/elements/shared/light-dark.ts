// Stands in for CSS `light-dark()` before Chrome 123, Safari 17.5 and Firefox 120.
import { hostStyle } from './host-style.js';

const LIGHT_DARK = /light-dark\(([^(),]+),([^(),]+)\)/g;

/** The probe tells when its color changes, and when it is shown after being hidden. */
const PROBE_STYLES =
  '#scheme{position:absolute;color:CanvasText;transition:color 1ms!important;animation:scheme 1ms!important}@keyframes scheme{to{opacity:0}}';

const isNative = () => globalThis.CSS?.supports('color', 'light-dark(red,red)');

/** Rewrites each `light-dark()` of two plain colors as a mix that is all one or all the other. */
export const withLightDark = (styles: string): string =>
  isNative()
    ? styles
    : styles.replace(LIGHT_DARK, 'color-mix(in srgb,$2 var(--_darkness,0%),$1)') + PROBE_STYLES;

/** Sets that mix by a system color, which follows `color-scheme` just as `light-dark()` does. */
export function followColorScheme(root: ShadowRoot): void {
  if (isNative()) return;
  const setStyle = hostStyle(root);
  const probe = root.appendChild(document.createElement('i'));
  const read = () => {
    const red = Number(/\d+/.exec(getComputedStyle(probe).color));
    setStyle(`--_darkness:${red > 127 ? 100 : 0}%`);
  };
  probe.id = 'scheme';
  probe.ontransitionend = probe.onanimationstart = read;
  read();
}
