import type { Point } from '../../model/geometry.js';

/** The step that each arrow key stands for, with `y` downward. */
export const ARROW_STEPS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Whether a key press belongs to the browser or the system. */
export const isShortcut = (event: KeyboardEvent): boolean =>
  event.ctrlKey || event.metaKey || event.altKey;

/** Whether the key goes to a text field, also one inside a shadow root. */
const isTyping = (event: Event): boolean =>
  (event.composedPath()[0] as Element).matches('input, textarea, select');

/** Ctrl/Cmd+Z, with Shift for redo, and Ctrl+Y. It goes by character, so it follows the layout. */
export function historyKey(event: KeyboardEvent): 'undo' | 'redo' | undefined {
  if (!(event.ctrlKey || event.metaKey) || event.altKey) return undefined;
  // A layout with no Latin letters has its shortcuts in their QWERTY places.
  const key = (event.key > '~' ? event.code.slice(3) : event.key).toLowerCase();
  if (key === 'z') return event.shiftKey ? 'redo' : 'undo';
  return key === 'y' && event.ctrlKey ? 'redo' : undefined;
}

/**
 * Keeps from the page's hotkey listeners what is typed in a widget, what presses its buttons, and
 * any key that it used, which a widget signals by calling preventDefault() inside its shadow root.
 */
export function containKeys(host: HTMLElement): void {
  const claimed = new Set<string>();
  host.addEventListener('keydown', (event) => {
    const target = event.composedPath()[0] as Element;
    const isForControl = isTyping(event)
      ? !/^(Tab|Escape|F\d+)$/.test(event.key)
      : /^( |Enter)$/.test(event.key) && target.matches('button, summary');
    const isAltGraph = event.getModifierState?.('AltGraph');
    if (event.defaultPrevented || (isForControl && (isAltGraph || !isShortcut(event)))) {
      claimed.add(event.code);
    } else claimed.delete(event.code);
  });
  for (const type of ['keydown', 'keypress', 'keyup'] as const) {
    host.addEventListener(type, (event) => {
      if (claimed.has(event.code)) event.stopPropagation();
    });
  }
}
