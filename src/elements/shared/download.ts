export function download(blob: Blob, fileName: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  // The click has resolved the URL already, so no timer needs to outlive this call.
  URL.revokeObjectURL(href);
}

/** A frame or a sandboxed page may drop a download without a word. */
export const mayBlockDownloads = (): boolean =>
  window !== window.top || (window.origin === 'null' && location.protocol !== 'file:');
