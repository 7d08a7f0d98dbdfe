import { download } from '../../src/elements/shared/download.js';

/** The build writes each script's text into another script, since a page on disk can fetch nothing. */
const textOf = (name: string) =>
  new Promise<string>((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: `downloads/${name}` });
    script.addEventListener('text', (event) => resolve((event as CustomEvent<string>).detail));
    script.addEventListener('error', () => reject(new Error(`Could not load ${script.src}`)));
    document.head.append(script);
  });

/** A language's script is in a folder here, and beside the page once it is downloaded. */
export const fileNameOf = (name: string): string => name.replace('lang/', '');

/** For a click on a link to a standalone script. From disk, a browser would show its code. */
export async function downloadScript(click: Event, name: string): Promise<void> {
  if (location.protocol !== 'file:') return;
  click.preventDefault();
  download(new Blob([await textOf(name)], { type: 'text/javascript' }), fileNameOf(name));
}
