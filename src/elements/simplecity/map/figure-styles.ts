import { css } from 'lit';

export const figureStyles = css`
  .side {
    grid-area: side;
    display: flex;
    flex-direction: column;
    gap: 6px;
    padding: 0 10px 8px;
  }
  .standing {
    position: relative;
    display: flex;
    gap: 0 0.6em;
    align-items: baseline;
    font-weight: 600;
    overflow-wrap: anywhere;
  }
  .standing strong {
    font-size: 1.4em;
    line-height: 1.2;
  }
  dl,
  dd {
    margin: 0;
  }
  .side dl {
    display: grid;
    grid-template-columns: 1.15fr 0.85fr 1.3fr;
    gap: 2px 6px;
  }
  .side dl div {
    display: grid;
    /* A name that takes two lines leaves the figures of its row level. */
    align-content: space-between;
  }
  dt {
    color: var(--_muted);
  }
  .side dt {
    font-size: min(0.75em, 3.1cqw);
  }
  dd {
    position: relative;
    font-weight: 700;
    overflow-wrap: anywhere;
  }
  /* Out of the flow, so that a preview never moves the map under the pointer. */
  .change {
    position: absolute;
    inset-inline-end: 6px;
    bottom: 1px;
    padding-inline-start: 0.3em;
    background: var(--_panel);
    font-size: 0.875em;
    white-space: nowrap;
  }
  .up {
    color: var(--_good);
  }
  .down {
    color: var(--_bad);
  }
  .goal {
    padding: 0.45em 0.7em;
    border: 1px solid var(--_line);
    border-radius: 10px;
    background: var(--_well);
    font-size: 0.875em;
    overflow-wrap: anywhere;
  }
  .goal p:first-child {
    display: flex;
    justify-content: space-between;
    font-weight: 600;
  }
  .goal b {
    color: var(--_info);
  }
  @container (min-width: 700px) {
    .side {
      gap: 10px;
      padding: 4px 14px 0;
    }
    .standing {
      flex-wrap: wrap;
    }
    .standing > span {
      width: 100%;
    }
    .standing .change {
      inset-block: 0 auto;
    }
    .standing strong {
      font-size: 2em;
    }
    .side dl {
      grid-template-columns: 1fr;
      gap: 0;
    }
    .side dl div {
      padding: 4px 0;
      border-top: 1px solid var(--_line);
    }
  }
`;
