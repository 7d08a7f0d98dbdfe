import { html, type TemplateResult } from 'lit';
import type { CarGame } from '../../model/car-game/car-game.js';
import { carArt } from './art.js';
import * as text from './text.js';
import type { Controls } from './types.js';

/** The last seconds of a countdown stand out. */
const HURRY_SECONDS = 5;
const DOUBLE_CLICK_SECONDS = 0.5;

const tally = (game: CarGame) =>
  html`<ul>
    ${Object.entries(game.tally).map(
      ([color, count]) => html`<li class=${color}>${carArt}${color}, ${count}</li>`,
    )}
  </ul>`;

const countdown = (seconds: number) =>
  html`<b role="timer" class=${seconds > HURRY_SECONDS ? '' : 'hurry'}
    >${text.timeLeft(seconds)}</b
  >`;

/** What stands below the street. One button is Start and then Pause, so it keeps the focus. */
export function dashboard(game: CarGame, controls: Controls, best?: number): TemplateResult {
  const { phase, score, lastColor, secondsLeft } = game;
  const isReady = phase === 'ready';
  const onClick = ({ detail }: MouseEvent) => {
    if (isReady) controls.start();
    // The second half of a double-click was still meant for Start.
    else if (detail < 2 || game.time > DOUBLE_CLICK_SECONDS) controls.pause();
  };
  return html`<div part="panel" class="dashboard">
    <button ?disabled=${phase === 'paused'} @click=${onClick}>
      ${isReady ? text.START : text.PAUSE}
    </button>
    <p class="message">${isReady ? text.READY_MESSAGE : text.RUNNING_MESSAGE}</p>
    <div class="figures">
      <b class="score">${text.CURRENT_SCORE} ${score}</b>
      ${secondsLeft < Infinity ? countdown(secondsLeft) : ''}
      ${best ? html`<span>${text.best(best)}</span>` : ''}
    </div>
    <p class="clicked">${text.CLICKED_COLOR} <b class="box ${lastColor}">${lastColor}</b></p>
    ${tally(game)}
  </div>`;
}

export const pausePopup = (controls: Controls): TemplateResult =>
  html`<div part="popup" class="popup" role="dialog" aria-label=${text.PAUSED}>
    <b>${text.PAUSED}</b>
    <p>${text.PAUSED_MESSAGE}</p>
    <button @click=${() => controls.exit()}>${text.EXIT}</button>
    <button class="next" @click=${() => controls.resume()}>${text.RESUME}</button>
  </div>`;

/** Play again stands at the bottom, clear of the clicks that were meant for the last cars. */
export const result = (game: CarGame, controls: Controls, record: string): TemplateResult =>
  html`<div part="result" class="result">
    <div id="summary">
      <b>${game.secondsLeft ? text.GAME_OVER : text.TIME_UP}</b>
      <p class="score">${text.SCORE} ${game.score}</p>
      <p class="message">${record}</p>
      <p>${text.accuracy(game.hits, game.attempts)}</p>
      ${tally(game)}
    </div>
    <button class="next" aria-describedby="summary" @click=${() => controls.start()}>
      ${text.PLAY_AGAIN}
    </button>
  </div>`;
