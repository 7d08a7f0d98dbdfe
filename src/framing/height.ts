import { hearParent, isFramed, tellParent } from './parent.js';

/** Asks the host, as Canvas and H5P's resizer want to be asked, whenever the content's size changes. */
export function askForHeight(
  content: Element,
  measure = () => content.getBoundingClientRect().height,
): void {
  if (!isFramed()) return;
  let [asked, frameWidth, frameHeight] = [0, 0, 0];

  function ask(): void {
    if (!asked) return;
    tellParent({ subject: 'lti.frameResize', height: asked });
    tellParent({ context: 'h5p', action: 'resize', scrollHeight: asked });
  }

  function follow(): void {
    const needed = Math.ceil(measure());
    // Some widgets shrink to fit a lower window, and asking for less again would never end.
    const isEcho = innerHeight !== frameHeight && innerWidth === frameWidth && needed < asked;
    [frameWidth, frameHeight] = [innerWidth, innerHeight];
    if (isEcho || needed === asked) return;
    asked = needed;
    ask();
  }

  new ResizeObserver(follow).observe(content);
  // By the frame after, any echo has come, and a later change is the content's own.
  addEventListener('resize', () => requestAnimationFrame(follow));
  // H5P's resizer says so when it has loaded after this page.
  hearParent(({ context, action }) => context === 'h5p' && action === 'ready' && ask());
}
