import { css } from 'lit';

export const editorStyles = css`
  .editor,
  .signs {
    direction: ltr;
  }
  .editor {
    position: relative;
    border-radius: var(--_corner);
    background: var(--_well);
    box-shadow: inset 0 0 0 1px var(--_line);
    font:
      14px/1.5 ui-monospace,
      monospace;
  }
  /* The two must break their lines at the very same places. */
  .listing,
  textarea {
    padding: 0.5em 0.5em 0.5em 2.75em;
    font: inherit;
    font-variant-ligatures: none;
    white-space: pre-wrap;
    overflow-wrap: break-word;
    tab-size: 4;
  }
  .listing {
    min-height: 11.5em;
  }
  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    overflow: hidden;
    border: 0;
    border-radius: inherit;
    background: none;
    color: transparent;
    caret-color: var(--_text);
    resize: none;
    -webkit-user-select: text;
    forced-color-adjust: none;
  }
  @supports selector(::selection) {
    ::selection {
      background: #4a8cff55;
    }
  }
  .listing div {
    min-height: 1.5em;
  }
  .listing div::before {
    /* Not a CSS counter, by which Chromium's style cache would hold on to a removed tag. */
    content: attr(data-line);
    position: absolute;
    left: 0;
    width: 2em;
    color: var(--_muted);
    text-align: right;
  }
  .listing .faulty::before {
    border-radius: 0 1em 1em 0;
    background: var(--_bad);
    box-shadow: 4px 0 var(--_bad);
    color: var(--_panel);
  }
  .wrong {
    border-bottom: 2px solid var(--_bad);
    background: #f003;
  }
  .keyword {
    color: var(--_info);
  }
  .literal {
    color: var(--_good);
  }
  .comment {
    color: var(--_muted);
  }
  .tools,
  .signs {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .tools button:not(.hint) {
    padding: 0;
    border-color: var(--_line);
    background: none;
    color: inherit;
  }
  .hint {
    margin-inline-start: auto;
  }
  .signs {
    display: none;
    width: 100%;
  }
  .signs button {
    flex: 1;
    min-width: 24px;
  }
  @media (pointer: coarse) {
    .signs {
      display: flex;
    }
    /* Safari zooms into smaller text. */
    .editor {
      font-size: 16px;
    }
  }
  @media (forced-colors: active) {
    textarea {
      border: 0;
      outline: 1px solid CanvasText;
      caret-color: CanvasText;
    }
  }
`;
