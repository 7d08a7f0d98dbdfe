import { css } from 'lit';

/** The keypad, and a layout in which it shares a 360 by 640 screen with the boards and the message. */
export const touchStyles = css`
  .keypad {
    display: none;
    flex-wrap: wrap;
    gap: 4px;
  }
  .keypad button {
    flex: 1 0 auto;
    min-width: calc(10% - 3.7px);
    padding: 0 0.2em;
  }
  @media (pointer: coarse) {
    .keypad {
      display: flex;
      grid-row: 4;
    }
    .puzzle {
      gap: 0.45em;
    }
    /* Room for a message and its mend, so that the keys stay under the finger as it changes. */
    .outcome {
      grid-area: 3 / 1;
      align-content: start;
      min-height: 6.5em;
    }
    .working {
      grid-row: 5;
    }
    .puzzle .boards ~ .working.active {
      position: relative;
      grid-area: 3 / 1;
      align-content: center;
      box-shadow: none;
    }
    .cell {
      scroll-margin: 0;
    }
  }
  @container (width < 520px) {
    .outcome > *,
    .working {
      font-size: 0.875em;
    }
    .note {
      padding: 0.25em 0.5em;
    }
    /* Any smaller, and an iPhone would zoom in on it. */
    input {
      font-size: 1em;
    }
  }
`;
