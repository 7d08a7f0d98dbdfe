/**
 * Gives a function that sets the CSS declarations of one tag, such as `display: none`. Unlike the
 * `style` attribute, this touches nothing that a page or its framework owns.
 */
export function hostStyle(root: ShadowRoot): (declarations: string) => void {
  const sheet = new CSSStyleSheet();
  root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
  return (declarations) => sheet.replaceSync(`:host{${declarations}}`);
}
