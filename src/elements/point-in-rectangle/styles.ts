import { css } from 'lit';

export const styles = css`
  .frame {
    display: grid;
    align-items: center;
  }
  .surface {
    position: relative;
    aspect-ratio: 40 / 28;
    margin: 28px 16px 16px 30px;
    background: var(--_well);
    cursor: crosshair;
  }
  .full {
    cursor: not-allowed;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    pointer-events: none;
  }
  line,
  rect {
    stroke: var(--_info);
  }
  rect {
    fill: var(--_info);
    fill-opacity: 0.16;
    stroke-width: 2;
  }
  text {
    fill: currentColor;
    font-size: 13px;
    text-anchor: middle;
  }
  .sides {
    color: var(--_info);
    font-weight: 600;
  }
  .grid {
    stroke: var(--_line);
    opacity: 0.6;
  }
  .failed {
    stroke: var(--_bad);
    stroke-width: 3;
    stroke-dasharray: 7 5;
  }
  .good {
    color: var(--_good);
  }
  .bad {
    color: var(--_bad);
  }
  path {
    fill: currentColor;
    stroke: var(--_panel);
    animation: land 0.2s;
  }
  circle {
    fill: none;
  }
  .cursor circle,
  .points > :last-child circle {
    stroke: currentColor;
    stroke-width: 2;
  }
  @keyframes land {
    from {
      scale: 2.5;
      opacity: 0;
    }
  }
  .cursor {
    visibility: hidden;
  }
  .surface:is(:hover, :focus-visible) .cursor,
  .surface:is(:hover, :focus-visible) + * .cursor {
    visibility: inherit;
  }
  .panel {
    padding: 0 1em 1em;
  }
  .verdict {
    font-size: 1.3em;
    font-weight: 700;
  }
  .reason {
    color: var(--_muted);
    font-size: 0.875em;
  }
  ul {
    margin: 0.75em 0;
    padding: 0;
  }
  li {
    display: grid;
    grid-template-columns: 4fr 3fr 2.7em;
    align-items: baseline;
    margin-top: 4px;
    padding: 0.4em 0.6em;
    border: 2px solid var(--_well);
    border-radius: calc(var(--_radius) * 0.6);
    background: var(--_well);
  }
  li.bad {
    border: 2px dashed;
  }
  li b {
    text-align: right;
  }
  code {
    font:
      0.875em ui-monospace,
      monospace;
  }
  li :first-child {
    color: var(--_muted);
  }
  small {
    display: block;
  }
  .controls {
    display: flex;
    align-items: center;
    justify-content: space-between;
  }
  @container (min-width: 700px) {
    .frame {
      grid-template-columns: 1fr 20em;
    }
    .panel {
      padding: 1em 1em 1em 0.25em;
    }
  }
  @media (forced-colors: active) {
    .surface {
      --_well: Canvas;
      --_panel: Canvas;
      --_line: CanvasText;
      --_info: Highlight;
    }
    .grid {
      opacity: 0.2;
    }
  }
`;
