// The cards that only say something and offer a choice.
import { html } from 'lit';
import type { Ending } from '../../../../model/simplecity/history.js';
import { portrait, type Picture } from '../../art.js';
import { CARDS, CHALLENGE, HELP } from '../../text.js';
import { restart } from '../messages.js';
import type { Card, CardHost } from './card.js';

const TROPHY: Picture = [
  ['#e69a12', 'M6 12h52v8q0 14-18 16v-5q13-2 13-14H11q0 12 13 14v5Q6 34 6 20zm22 26h8v12h-8z'],
  ['#ffc933', 'M17 6h30v19a15 15 0 0 1-30 0zm3 43h24v9H20z'],
];

export const helpCard = (): Card => ({
  name: 'help',
  title: CARDS.help,
  render: () =>
    html`${HELP.rules.map((rule) => html`<p>${rule}</p>`)}
      <table>
        ${HELP.keys.map(
          ([keys, action]) =>
            html`<tr>
              <th scope="row">${keys}</th>
              <td>${action}</td>
            </tr>`,
        )}
      </table>`,
});

export const quitCard = (host: CardHost): Card => ({
  name: 'quit',
  title: CARDS.quitTitle,
  render: () =>
    html`<p>${CARDS.quitWarning}</p>
      <div class="group">
        <button @click=${() => host.close()}>${CARDS.stay}</button>
        <button
          @click=${async () => {
            await host.save(true);
            if (!host.link.game.hasUnsavedPlay) host.link.request('simplecity-quit');
          }}
        >
          ${CARDS.saveAndQuit}
        </button>
        <button @click=${() => host.link.request('simplecity-quit')}>${CARDS.quit}</button>
      </div>`,
});

export const resultCard = (host: CardHost, ending: Ending): Card => ({
  name: 'result',
  title: CHALLENGE.title(ending),
  picture: ending.won ? portrait(TROPHY) : undefined,
  render: () =>
    html`<p>${CHALLENGE.summary(ending)}</p>
      <div class="group">
        <button @click=${() => restart(host.link)}>${CHALLENGE.retry}</button>
        <button @click=${() => host.close()}>${CHALLENGE.playOn}</button>
        <button @click=${() => host.toggle('replay')}>${CARDS.replay}</button>
      </div>`,
});
