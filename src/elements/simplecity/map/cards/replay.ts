import { html } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import { writeReplay } from '../../../../model/simplecity/replay.js';
import { fieldBeside, pasteField } from '../../common.js';
import { CARDS, MAP } from '../../text.js';
import { restart } from '../messages.js';
import type { Card, CardHost } from './card.js';

/** Steps through the history, and moves it or the save in and out as text. */
export function replayCard({ link }: CardHost): Card {
  const copy = async (event: Event) => {
    const field = fieldBeside(event);
    field.select();
    try {
      await navigator.clipboard.writeText(field.value);
      link.game.notify(CARDS.copied);
    } catch {
      field.focus();
      link.game.notify(CARDS.copyByHand);
    }
  };
  const copyField = (label: string, text: () => string) =>
    html`<div class="field">
      <label
        >${label}<textarea readonly rows="2" .value=${guard([link.game.city], text)}></textarea>
      </label>
      <button aria-label="${CARDS.copy} ${label.toLowerCase()}" @click=${copy}>
        ${CARDS.copy}
      </button>
    </div>`;
  const seek = (event: Event) => {
    const steps = (event.target as HTMLInputElement).valueAsNumber - link.game.history!.position;
    if (steps)
      link.request(steps < 0 ? 'simplecity-undo' : 'simplecity-redo', { steps: Math.abs(steps) });
  };
  return {
    name: 'replay',
    title: CARDS.replay,
    render() {
      const history = link.game.history!;
      const { position, length } = history;
      return html`<div class="field">
          <label
            >${CARDS.step(position, length)}<input
              type="range"
              max=${length}
              .value=${live(String(position))}
              @input=${seek}
          /></label>
          <button @click=${() => restart(link)}>${MAP.restart}</button>
        </div>
        ${copyField(CARDS.replayText, () => writeReplay(history))}
        ${copyField(CARDS.saveText, () => history.city.serialize())} ${pasteField(link)}`;
    },
  };
}
