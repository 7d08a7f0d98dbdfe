import { css, html, nothing, type TemplateResult } from 'lit';
import type { StoreProblem } from './store.js';

const MESSAGES: Record<StoreProblem, string> = {
  blocked: 'Progress cannot be kept: storage is blocked or full.',
  damaged: 'Saved progress is damaged. It is kept, and new play is not being saved.',
  newer: 'Saved progress is from a newer version. It is kept, and new play is not being saved.',
  conflict: 'Another tab has saved newer play. It is kept, and this play is not being saved.',
};

export const noticeStyles = css`
  .notice {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
    align-items: center;
    padding: 0.5em 0.85em;
    background: light-dark(#fff3cf, #4a3b10);
    color: light-dark(#4a3500, #ffefbd);
    font-size: 0.875em;
  }
  .notice p {
    flex: 1 1 14em;
  }
`;

/** Tells the player why progress is not being saved, and offers the ways on. */
export function storeNotice(
  problem: StoreProblem | undefined,
  overwrite?: () => void,
  loadTheirs?: () => void,
): TemplateResult | typeof nothing {
  if (!problem) return nothing;
  return html`<div class="notice">
    <p role="alert">${MESSAGES[problem]}</p>
    ${problem === 'conflict' && loadTheirs ? html`<button @click=${loadTheirs}>Load the newer play</button>` : nothing}
    ${problem === 'blocked' || !overwrite ? nothing : html`<button @click=${overwrite}>Save this instead</button>`}
  </div>`;
}
