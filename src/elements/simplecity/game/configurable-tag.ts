import type { PropertyDeclarations } from 'lit';
import type { City } from '../../../model/simplecity/city.js';
import type { CitySession } from '../../../model/simplecity/session.js';
import { CITY_SETTINGS } from '../../../model/simplecity/settings.js';
import { KeepingWidget } from '../../shared/keeping-widget.js';
import { ownAccessor } from '../../shared/settings.js';
import type { GameLink } from './game-link.js';
import { openReplay } from './loading.js';
import type { Settings } from './settings.js';

/** What `<simplecity-map>` and `<simplecity-game>` have in common. */
export abstract class ConfigurableTag extends KeepingWidget implements Settings {
  static override properties: PropertyDeclarations = {
    ...CITY_SETTINGS,
    city: ownAccessor,
    replay: ownAccessor,
  };

  /** Starts an empty city of this size. */
  declare size?: number;
  /** Starts from a save: a URL, or the `#id` of a `<script type="text/plain">`. Wins over `size`. */
  declare src?: string;
  /** Starts from the text of a save file, which may be on one line. Wins over `src` and `size`. */
  declare save?: string;
  /** A Python expression that wins the challenge when it is true. */
  declare goal?: string;
  /** The challenge is lost on reaching this turn without the goal. */
  declare turnLimit?: number;
  /** The building types that may be built, separated by spaces. All, by default. */
  declare allow?: string;

  /** @internal */
  protected abstract readonly link: GameLink;

  constructor() {
    super({ isPrecious: true });
  }

  /** The city being played. Writing a city or save text fires `simplecity-start`. */
  get city(): City | undefined {
    return this.link.game.city;
  }

  set city(city: City | string | undefined) {
    // Writing back what was read, as a two-way binding does, is no new start.
    if (city != null && city !== this.city) this.link.requestForPage('simplecity-start', { city });
  }

  /** The starting city and the moves in effect, as text that is safe in a URL. Writing one plays it. */
  get replay(): string {
    return this.session.replay;
  }

  set replay(replay: string | undefined) {
    if (!replay || replay === this.replay) return;
    // A replay is judged by its game's challenge, so that must be known first.
    const { link } = this;
    const origin = link.propertyOrigin;
    link.whenConnected(() => link.game.whenReady(() => openReplay(link, String(replay), origin)));
  }

  /** @internal */
  protected get session(): CitySession {
    return this.link.game.session;
  }

  /** @internal */
  protected configure(): void {
    this.link.game.configure(this);
  }

  /** @internal */
  protected override refresh(): void {
    this.link.game.refresh();
  }
}
