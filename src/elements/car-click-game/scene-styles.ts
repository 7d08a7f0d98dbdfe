import { css } from 'lit';

/** The street by day and, on a dark page, at dusk; the cars; and the notes that rise from them. */
export const sceneStyles = css`
  .surface {
    position: relative;
    container-type: inline-size;
    aspect-ratio: 4 / 3;
    overflow: clip;
    background: linear-gradient(light-dark(#62b8f5, #1d2557), light-dark(#e2f4ff, #d9777a) 38%);
  }
  .surface,
  .box {
    forced-color-adjust: none;
  }
  svg {
    display: block;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .sun {
    fill: #ffd84d;
    stroke: #ffe58a55;
    stroke-width: 5;
  }
  .clouds {
    stroke: light-dark(#fff, #6d639c);
    stroke-width: 4;
  }
  .far {
    fill: light-dark(#aed0ee, #5d4d82);
  }
  .near {
    fill: light-dark(#6c92c4, #262d52);
  }
  pattern {
    fill: light-dark(#dcefff, #ffd98ab0);
  }
  .bushes {
    stroke: light-dark(#4caf6d, #256349);
    stroke-width: 6;
    stroke-dasharray: 0 9 1 21;
  }
  .pavement {
    fill: light-dark(#d5dbe4, #666e85);
  }
  .street {
    fill: light-dark(#495267, #2e3547);
  }
  .lanes {
    stroke: #fff9;
    stroke-width: 0.7;
    stroke-dasharray: 7 6;
  }

  /* Each color has a stripe of its own, for players who cannot tell the paints apart. */
  .green {
    --paint: #3fc46a;
    --stripe: 24;
  }
  .yellow {
    --paint: #ffdb3d;
    --stripe: 0 3;
  }
  .red {
    --paint: #fa5252;
    --stripe: 0 99;
  }
  .purple {
    --paint: #b57bf5;
    --stripe: 9 6;
  }
  .orange {
    --paint: #ff9a2e;
    --stripe: 3 4;
  }
  .blue {
    --paint: #4a9eff;
    --stripe: 6 3 0 3;
  }
  .paint {
    fill: var(--paint);
    stroke: #151a26;
    stroke-width: 0.4;
  }
  .stripe {
    stroke: #0007;
    stroke-width: 1.2;
    stroke-dasharray: var(--stripe);
  }
  .tires {
    stroke: #151a26;
    stroke-width: 6;
  }
  .hubs {
    stroke: #d5dbe4;
    stroke-width: 2.8;
  }
  .convoy,
  .car,
  .note {
    position: absolute;
    pointer-events: none;
  }
  /* With no size of its own, its layer takes only the memory that its cars need. */
  .convoy {
    bottom: 0;
    left: 0;
    will-change: transform;
  }
  .car {
    animation: arrive 0.15s;
  }
  kbd,
  .note b {
    position: absolute;
    padding: 0 0.4em;
    border-radius: 0.4em;
    background: #fff;
    color: #151a26;
    font: inherit;
    font-size: max(13px, 2.6cqw);
    font-weight: 700;
    white-space: nowrap;
  }
  kbd {
    display: none;
    /* Above the roof, since it is as big as a small car on a phone. */
    bottom: calc(133% + 3px);
    left: 50%;
    translate: -50%;
    line-height: 1.15;
    box-shadow: 0 1px 0 2px #151a26;
  }
  .keys kbd {
    display: block;
  }
  .note {
    left: var(--x);
    z-index: 1;
  }
  .note b {
    bottom: 1.5cqw;
    unicode-bidi: plaintext;
    background: var(--paint, #fff);
    /* Leans inward, so that the scene's edge never cuts it. */
    translate: calc(-1 * var(--x));
    animation: rise 0.9s ease-out forwards;
  }
  .note::before {
    content: '';
    position: absolute;
    inset: -1.5cqw;
    border: 3px solid var(--paint, #fff);
    border-radius: 50%;
    animation: burst 0.4s ease-out forwards;
  }
  .miss::before {
    border-style: dotted;
  }
  @keyframes arrive {
    from {
      opacity: 0;
    }
  }
  @keyframes rise {
    60% {
      opacity: 1;
    }
    to {
      transform: translateY(-6cqw);
      opacity: 0;
    }
  }
  @keyframes burst {
    to {
      scale: 3;
      opacity: 0;
    }
  }
`;
