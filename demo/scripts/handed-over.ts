/**
 * Runs a script that hands over one value, as the detail of an event on its own tag. A page on disk
 * can neither fetch nor import, but can do this.
 */
export function handedOverBy<Value>(src: string, eventType: string): Promise<Value> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src });
    script.addEventListener(eventType, (event) => resolve((event as CustomEvent<Value>).detail));
    script.addEventListener('error', () => {
      script.remove();
      reject(new Error(`Could not load ${script.src}`));
    });
    document.head.append(script);
  });
}
