import { html } from 'lit';
import type { City } from '../../../../model/simplecity/city.js';
import { writeReplay } from '../../../../model/simplecity/replay.js';
import { fieldBeside, pasteField } from '../../common.js';
import { CARDS, MAP } from '../../text.js';
import { previousCityButton, restart } from '../messages.js';
import type { Card, CardHost } from './card.js';

/** Steps through the history, and moves it or the save in and out as text. */
export function replayCard({ link }: CardHost): Card {
  // The map renders for every cell that the pointer crosses, and these texts can be long.
  let texts: { city: City; replay: string; save: string } | undefined;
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
  const copyField = (label: string, text: string) =>
    html`<div class="field">
      <label>${label}<textarea readonly rows="2" .value=${text}></textarea></label>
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
      const { position, length, city } = history;
      if (texts?.city !== city)
        texts = { city, replay: writeReplay(history), save: city.serialize() };
      return html`<div class="field">
          <label
            >${CARDS.step(position, length)}<input
              type="range"
              max=${length}
              .value=${String(position)}
              @input=${seek}
          /></label>
          <button @click=${() => restart(link)}>${MAP.restart}</button>
        </div>
        ${copyField(CARDS.replayText, texts.replay)} ${copyField(CARDS.saveText, texts.save)}
        ${pasteField(link)} ${previousCityButton(link)}`;
    },
  };
}
