import { css, html, nothing, type TemplateResult } from 'lit';
import { ConfigurableTag } from './game/configurable-tag.js';
import { GameLink } from './game/game-link.js';
import { whenParsed } from './game/setup.js';

/**
 * A whole game of SimpleCity. It supplies the three tags itself, unless it is given children.
 *
 * @tag simplecity-game
 * @fires simplecity-start
 * @fires simplecity-select-tool
 * @fires simplecity-select-overlay
 * @fires simplecity-construct
 * @fires simplecity-demolish
 * @fires simplecity-next-turn
 * @fires simplecity-undo
 * @fires simplecity-redo
 * @fires simplecity-quit
 * @fires simplecity-change
 * @fires simplecity-error
 * @fires simplecity-challenge-end
 * @slot - The game's tags, in a layout of your own.
 * @csspart surface - The map's playing surface.
 */
export class SimpleCityGame extends ConfigurableTag {
  static override styles = css`
    :host {
      display: block;
      position: relative;
      width: 100%;
    }
    :host([hidden]) {
      display: none;
    }
    simplecity-menu,
    simplecity-map {
      height: 100%;
    }
  `;

  /** @internal */
  protected readonly link: GameLink = new GameLink(this, 'game');

  override connectedCallback(): void {
    super.connectedCallback();
    whenParsed(() => this.requestUpdate());
  }

  protected override render(): TemplateResult {
    // A script that holds the save is no reason to leave the tags out.
    const isEmpty =
      document.readyState !== 'loading' && !this.querySelector(':scope > :not(script)');
    return html`<slot @slotchange=${() => this.requestUpdate()}></slot>${
        isEmpty
          ? html`<simplecity-menu></simplecity-menu>
              <simplecity-map exportparts="surface"></simplecity-map>
              <simplecity-side-menu></simplecity-side-menu>`
          : nothing
      }`;
  }
}
