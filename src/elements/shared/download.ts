export function download(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The click has resolved the URL already, so no timer needs to outlive this call.
  URL.revokeObjectURL(href);
}

/** A sandboxed frame has no origin, and may drop a download without a word. */
export const mayBlockDownloads = (): boolean => window.origin === 'null' && window !== window.top;
